// Covers: web/shell/app web/state/themes

import { expect, Game, test, WIN } from "./game";

const DEFERRED = "**/deferred-*";

test.use({ expectedErrors: /Failed to (load resource|fetch)/ });

/** The names of the files fetched so far, without their hashes and those of the engine. */
const filesOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .map(({ name }) => name.replace(/.*\/|-[\w-]{8}(?=\.\w+$)/g, ""))
      .filter((name) => !name.startsWith("engine"))
      .sort(),
  );

/** The place and the colours of every element, except the board's empty layers. */
const looksOf = (page) =>
  page.locator("body *:not(.layer, .layer *, .surface > [data-mark])").evaluateAll((elements) =>
    elements.map((element) => {
      const { color, background, fill, stroke, font } = getComputedStyle(element);
      return { ...element.getBoundingClientRect().toJSON(), color, background, fill, stroke, font };
    }),
  );

/** Holds the deferred code back, and returns a function that lets it through. */
async function holdBack(page, files = DEFERRED) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(files, (route) => released.then(() => route.continue()));
  return release;
}

for (const [colorScheme, font] of [
  ["light", "fredoka-latin-500"],
  ["dark", "nunito-latin-700"],
]) {
  test(`on a ${colorScheme} system the first screen needs six files, and the rest do not change it`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 664 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await game.open();
    await page.evaluate(() => document.fonts.ready.then(() => null));
    const files = [`${font}-normal.woff2`, "index.css", "index.js", "logo.svg", "match.wasm"];
    expect(await filesOf(page)).toEqual([...files, "splash.js"].sort());

    const before = await looksOf(page);
    await page.keyboard.press("Shift");
    await page.locator(".strikes").waitFor({ state: "attached" });
    expect(await looksOf(page)).toEqual(before);
  });
}

test("a game that ends before the rest has come is drawn and kept when it does", async ({
  game,
  page,
}) => {
  const release = await holdBack(page);
  await game.open();
  await game.button("Two players").click();
  await game.play(WIN);
  await expect(game.status).toHaveText("Unicorn wins!");
  release();
  await expect(page.locator(".strike path")).toHaveCount(1);
  await game.button("Learn").click();
  await game.button("My games").click();
  await expect(page.locator(".my-games li")).toHaveCount(1);
});

test("a dialog that is asked for before the rest has come can be waited for or cancelled", async ({
  game,
  page,
}) => {
  const release = await holdBack(page);
  await game.open();
  await game.button("Help").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await game.button("Settings").click();
  release();
  await expect(game.dialog).toHaveAccessibleName("Settings");
});

test("without the rest, 3x3 plays, every other way says why it is shut, and the next tap mends it", async ({
  game,
  page,
}) => {
  await page.route(DEFERRED, (route) => route.abort());
  await game.open();
  await game.play("b2");
  await expect(game.marks).toHaveCount(2);
  for (const name of ["Settings", "Learn", "Online"]) {
    await page.locator(".notice").getByRole("button").click();
    await expect(game.notice).toBeHidden();
    await game.button(name).click();
    await expect(game.notice).toContainText("could not be loaded");
    await expect(page.getByRole("progressbar")).toBeHidden();
  }
  await page.unrouteAll();
  await game.choose("Theme", "Garden");
  await expect(page.locator("body")).toHaveCSS("font-family", /Baloo 2/);
  await expect(game.notice).toBeHidden();
  await expect(game.marks).toHaveCount(2);
});

for (const [preset, held, sign] of [
  ["Coffee break", DEFERRED, "Start"],
  ["Little ones", "**/little-ones-screen-*", "Panda"],
]) {
  test(`${preset} changes nothing until its code has come`, async ({ game, page }) => {
    const release = await holdBack(page, held);
    await game.open();
    const before = await game.stored();
    await game.button(preset).click();
    await expect(page.getByRole("progressbar")).toBeVisible();
    expect(await game.stored()).toEqual(before);
    release();
    await expect(page.getByText(sign, { exact: true })).toBeAttached();
    await expect(page.getByRole("progressbar")).toBeHidden();
  });
}

test("an untouched first visit follows another tab to Ultimate", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await new Game(await context.newPage()).open("board=ultimate&theme=garden");
  await expect(page.locator("main > .stage .plate")).toHaveCount(9);
  await expect(page.locator("body")).toHaveCSS("font-family", /Baloo 2/);
});
