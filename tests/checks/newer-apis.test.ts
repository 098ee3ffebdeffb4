// Covers: tools/checks/newer-apis.ts

import { expect, test } from "vitest";
import { findNewerApis } from "../../tools/checks/newer-apis";

test.for([
  ["a.toSorted()", "toSorted"],
  ["form?.requestSubmit()", "requestSubmit"],
  ["AbortSignal.timeout(1)", "AbortSignal.timeout"],
  ["navigator.userActivation.isActive", "navigator.userActivation"],
  ["new OffscreenCanvas(1, 1)", "OffscreenCanvas"],
  ["requestIdleCallback(f)", "requestIdleCallback"],
  ["class A { static {} }", "static {}"],
  ['RegExp("(?<=a)b")', "lookbehind"],
])("%s is too new", ([script, name]) => {
  expect(findNewerApis(script)).toContain(name);
});

test("what Safari 15.4 has, and the script's own methods, pass", () => {
  const script = "a.at(-1); structuredClone(a); d.showModal(); ({ union() {} }).union()";
  expect(findNewerApis(script)).toEqual([]);
});
