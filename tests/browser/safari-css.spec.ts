// Covers: web vite.config.ts

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { lackedBySafari } from "../../tools/checks/safari-css";

test("the built style sheets use nothing that Safari 15.4 lacks", () => {
  const sheets = readdirSync("dist/assets").filter((name) => name.endsWith(".css"));
  expect(sheets).not.toEqual([]);
  for (const name of sheets) {
    expect.soft(lackedBySafari(readFileSync(`dist/assets/${name}`, "utf8")), name).toEqual([]);
  }
});

test("the check knows each kind of thing that Safari 15.4 lacks", () => {
  for (const [sheet, lacked] of [
    ["a{container-type:size}", "container-type"],
    ["@container (min-width:1px){a{top:0}}", "@container"],
    ["a{--side:min(1px,4cqmin)}", "cqmin"],
    ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
    ["a{overflow:clip}", "overflow: clip"],
    ["a{user-select:none}", "user-select"],
    ["a:user-invalid{top:0}", ":user-invalid"],
    ["a{& b{top:0}}", "nesting"],
    ["@media (width>=1px){a{top:0}}", "a range in (width>=1px)"],
    ["@media not (min-width:1px){a{top:0}}", "a condition in not (min-width:1px)"],
    ["@media (update:slow){a{top:0}}", "update"],
  ]) {
    expect.soft(lackedBySafari(sheet)).toEqual([lacked]);
  }
  expect(lackedBySafari("a:has(b){height:100dvh;aspect-ratio:1}")).toEqual([]);
});
