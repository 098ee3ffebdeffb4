// Covers: web

import { expect, test } from "./game";
import { pairwise } from "./pairwise";
import { THEMES, WALKS } from "./screens";

/** Everything that is off the screen, cut off, too small to tap, or on top of something else. */
function findFaults() {
  const dialog = document.querySelector("dialog");
  const shown = (selector) =>
    [...(dialog ?? document).querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.className || element.tagName} "${element.textContent}"`;
  const faults = [];

  const page = document.documentElement;
  // A page with no board to fit may be longer than the screen.
  const isLong = !document.querySelector(".app");
  if (page.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  if (page.scrollHeight > innerHeight && !isLong) faults.push("it scrolls");

  const parts = dialog
    ? [dialog]
    : shown(
        "h1, .panel, .board:not([inert] *), .lobby, .connecting, .status:not(.connecting *), .clock, .praise, .draws, .tray, .card, button:not(.cell, .tray *, .stage *)",
      );
  for (const [index, part] of parts.entries()) {
    const a = box(part);
    const isCutOff = (a.top < 0 || a.bottom > innerHeight) && (dialog || !isLong);
    if (a.left < 0 || a.right > innerWidth || isCutOff) {
      faults.push(`${name(part)} is off the screen`);
    }
    for (const other of parts.slice(index + 1)) {
      const b = box(other);
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
  }
  for (const control of shown("button:not(.cell), input, a")) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${name(control)} is ${width}x${height}`);
  }
  for (const holder of shown(
    ".dialog-body, h1, .tray, .tile-label, .card-text, .modes, .button:not(:has(.hand))",
  )) {
    if (holder.scrollWidth > holder.clientWidth + 1) faults.push(`${name(holder)} overflows`);
  }
  for (const panel of shown(".lobby")) {
    if (panel.scrollHeight > panel.clientHeight + 8) faults.push("the lobby overflows");
  }
  if (!dialog && shown(".board").length > 0 && !isLong) {
    const cell = box(shown(".cell")[0]);
    const board = box(shown(".board")[0]);
    if (Math.abs(cell.width - cell.height) > 0.5) faults.push("the cells are not square");
    const side = Math.max(board.width, board.height);
    if (side < 280) faults.push(`the board is ${side} px`);
  }
  return faults;
}

const SIZES = [
  ...["320x568", "390x844", "844x390", "1024x768", "1920x1080"],
  // An upright tablet, the smallest phone sideways, a half-width window, and 1280x720 at 200% zoom.
  ...["768x1024", "568x320", "960x1080", "640x360"],
];

const LANGUAGES = ["en", "et"];
const CASES = pairwise(SIZES, THEMES, LANGUAGES);

/** A theme's layout is all in its styles, so one task can try several without drawing any. */
const inEach = (themes) => `(async () => {
  await Promise.all([...document.fonts].map((font) => font.load()));
  const { dataset } = document.documentElement;
  return ${JSON.stringify(themes)}.flatMap((theme) => {
    dataset.theme = theme;
    return (${findFaults})().map((fault) => theme + ": " + fault);
  });
})()`;

const inspectIn = (language) => async (name, page) => {
  for (const size of SIZES) {
    const cases = CASES.filter(([s, , l]) => s === size && l === language);
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(inEach(cases.map(([, theme]) => theme)));
    expect.soft(faults, `${name} at ${size}`).toEqual([]);
  }
};

for (const [name, walk] of Object.entries(WALKS)) {
  for (const language of LANGUAGES) {
    test(`${name} fits every screen and theme, in ${language}`, ({ game, page, visit }) =>
      walk({ game, page, visit }, `lang=${language}`, inspectIn(language)));
  }
}

test("every two of a size, a theme and a language are tried together", () => {
  const pairs = (a, b) => new Set(CASES.map((values) => `${values[a]} ${values[b]}`)).size;
  expect(pairs(0, 1)).toBe(SIZES.length * THEMES.length);
  expect(pairs(0, 2)).toBe(SIZES.length * LANGUAGES.length);
  expect(pairs(1, 2)).toBe(THEMES.length * LANGUAGES.length);
});
