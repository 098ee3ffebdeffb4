// Covers: web/shell/app web/features/game web/features/learn/class-link-dialog.tsx

// Particular things that must fit. The tests in screens/ check the layout of every screen.

import { expect, test } from "./game";
import { layoutFaults } from "./layout-faults";
import {
  CASES,
  FONTS,
  languageAt,
  READERS,
  resize,
  SIZES,
  setFont,
  TEAMS,
} from "./screens/layout-check";
import { THEMES } from "./themes";

test("every two of a size, a theme and a reader are tried together", () => {
  const pairs = (a, b) => new Set(CASES.map((each) => JSON.stringify([each[a], each[b]]))).size;
  expect(pairs(0, 1)).toBe(SIZES.length * THEMES.length);
  expect(pairs(0, 2)).toBe(SIZES.length * READERS.length);
  expect(pairs(1, 2)).toBe(THEMES.length * READERS.length);
});

test("each language is tried at every stop, and at every size", () => {
  for (const team of TEAMS) {
    const stops = team.map((_, stop) => SIZES.map((_, size) => languageAt(team, stop, size)));
    const sizes = SIZES.map((_, size) => stops.map((stop) => stop[size]));
    for (const tried of [...stops, ...sizes]) expect(new Set(tried)).toEqual(new Set(team));
  }
});

test("the check finds a broken word, spilt text, a cover and a small control", async ({
  game,
  page,
}) => {
  await game.open();
  const faultsWith = async (selector, style) => {
    const target = page.locator(selector).first();
    await target.evaluate((element, values) => Object.assign(element.style, values), style);
    const faults = await layoutFaults(page, ["pastel"]);
    await target.evaluate((element) => element.removeAttribute("style"));
    return faults.join("\n");
  };
  const narrow = { width: "12px", minWidth: 0 };
  expect(await faultsWith(".status", { ...narrow, overflowWrap: "anywhere" })).toMatch("is broken");
  expect(await faultsWith(".status", narrow)).toMatch('"Your turn" leaves status');
  expect(await faultsWith(".hint", { translate: "0 -100px" })).toMatch(/Hint" overlaps board/);
  expect(await faultsWith(".hint", { scale: 0.5 })).toMatch(/Hint" is \d/);
});

test("on a small phone every mode and the board's picker are on the main screen", async ({
  game,
  page,
}) => {
  await game.open();
  for (const size of ["360x640", "375x553", "320x568", "568x320", "844x340"]) {
    await resize(page, size);
    for (const name of [/^Two players$/, /^Online$/, /^Learn$/, /^Board:/]) {
      await expect(page.getByRole("button", { name })).toBeInViewport({ ratio: 1 });
    }
  }
});

test("Settings shows the themes without scrolling", async ({ game, page }) => {
  await game.open();
  await game.button("Settings").click();
  for (const size of ["360x640", "320x568", "844x340", "1024x768"]) {
    await resize(page, size);
    await expect(game.radio("Theme", "Night")).toBeInViewport({ ratio: 0.9 });
  }
});

test("Mohammed and Ükssarvik are whole on their cards, in every theme and font", async ({
  game,
  page,
}) => {
  await game.open("lang=et&opponent=two");
  await game.rename("two", "Mohammed");
  await expect(page.locator(".card-name")).toHaveText(["Ükssarvik", "Mohammed"]);
  for (const size of ["390x664", "320x568", "568x320"]) {
    await resize(page, size);
    for (const font of FONTS) {
      await setFont(page, font);
      expect.soft(await layoutFaults(page, THEMES), `${size}, ${font} px`).toEqual([]);
    }
  }
});

test("a name that is too wide for the smallest letters ends in an ellipsis", async ({
  game,
  page,
}) => {
  await resize(page, "320x568");
  await game.open("opponent=two");
  await game.rename("one", "W".repeat(15));
  const name = game.card("one").locator(".card-name");
  await expect(name).toHaveCSS("text-overflow", "ellipsis");
  const [text, wins] = [
    await name.boundingBox(),
    await page.locator(".card-wins").first().boundingBox(),
  ];
  expect(text.x + text.width).toBeLessThanOrEqual(wins.x);
});

test("Estonian in Night fits the smallest phone, both ways up", async ({ game, page }) => {
  await game.open("lang=et&theme=night");
  const inspect = async (name) => {
    for (const size of ["320x568", "568x320"]) {
      await resize(page, size);
      expect.soft(await layoutFaults(page, ["night"]), `${name} at ${size}`).toEqual([]);
    }
  };
  await inspect("the game");
  await game.button("Seaded").click();
  await inspect("the settings");
});

test("text follows the browser's font where it has room", async ({ game, page }) => {
  await resize(page, "390x664");
  await setFont(page, 24);
  await game.open();
  const size = await game.status.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(size).toBeGreaterThanOrEqual(24);
  await game.button("Settings").click();
  await expect(game.dialog.getByText("Sound", { exact: true })).toHaveCSS("font-size", "24px");
});

test("with forced colours, what is chosen in Settings has the highlight colour", async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open();
  await game.button("Settings").click();
  const colours = await game.dialog.evaluate((dialog) => {
    const sample = dialog.appendChild(document.createElement("i"));
    sample.style.color = "Highlight";
    const ring = getComputedStyle(dialog.querySelector(":checked + .tile-face"), "::after");
    const track = getComputedStyle(dialog.querySelector('[aria-checked="true"] .switch-track'));
    return [getComputedStyle(sample).color, ring.borderColor, track.backgroundColor];
  });
  expect(colours).toEqual([colours[0], colours[0], colours[0]]);
});

test("the game installs under its name in the page's language", async ({ game, page }) => {
  const session = await page.context().newCDPSession(page);
  const installName = async () => JSON.parse((await session.send("Page.getAppManifest")).data).name;
  await game.open("lang=et");
  expect(await installName()).toBe("Trips-traps-trull");
  await game.button("Seaded").click();
  await game.dialog.getByRole("radio", { name: "English" }).click();
  await expect.poll(installName).toBe("Tic Tac Toe");
});
