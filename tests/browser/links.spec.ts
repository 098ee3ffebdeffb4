// Covers: web/shell/app/link-parameters.ts web/components/share web/features/settings web/features/welcome

import { expect, MATCH_KEY, PREFERENCES_KEY, SCHOOL_URL, test } from "./game";
import { decodeQrCode } from "./qr-code";

/** Everything that a device has stored as chosen, except what belongs to its player. */
async function settingsOf(game) {
  const stored = await game.stored();
  const preferences = JSON.parse(stored[PREFERENCES_KEY]);
  const { version, names, characters, welcomed, setByLink, ...shared } = preferences;
  const cells = await game.page.locator(".cell").count();
  return { ...shared, ...JSON.parse(stored[MATCH_KEY]).settings, cells };
}

async function openClassLink({ page }) {
  await page.locator(".mode").nth(3).dispatchEvent("click");
  await page.locator('.path-more [aria-haspopup="dialog"]').first().click();
}

test("every setting travels in a class link", async ({ game, page, visit }) => {
  await game.open("theme=pastel&lang=en");
  const defaults = await settingsOf(game);
  // Settings has no control for the first three, and none for speech without a voice.
  await game.open("opponent=two&level=easy&board=4x3/3&speech=on");
  await game.button("Settings").click();
  await game.dialog.waitFor();
  for (const control of await game.dialog.getByRole("switch").all()) {
    if ((await control.textContent()) !== "Read aloud") await control.click();
  }
  for (const group of await game.dialog.locator(".choice").all()) {
    await group.getByRole("radio").last().click();
  }
  await game.press("Escape");
  const chosen = await settingsOf(game);
  for (const [name, value] of Object.entries(defaults)) expect(chosen[name], name).not.toBe(value);

  await openClassLink(game);
  const pupil = await visit(await page.getByRole("textbox").inputValue());
  await expect(pupil.board).toBeVisible();
  await expect(pupil.notice).toBeHidden();
  expect(await settingsOf(pupil)).toEqual(chosen);
});

test("a link that sets only the language leaves the welcome its presets", async ({
  game,
  page,
}) => {
  await game.open("lang=de");
  await expect(page.locator(".welcome-button")).toHaveCount(4);
});

test("after a settings link the welcome offers only name and character", async ({ game, page }) => {
  await game.open("level=easy");
  await game.reload();
  const welcome = page.getByRole("region", { name: /Welcome/ });
  await expect(welcome.getByRole("button")).toHaveText(["Name", "Close the welcome"]);
});

test("a link opens with a sentence's punctuation after it", async ({ game, page }) => {
  for (const ending of [".", ")", "]", ").", ">", "!", ",", "”", "…", "`"]) {
    await game.open(`game=3x3/3+b2+a1+c3${ending}`);
    await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
    await expect(game.marks).toHaveCount(3);
    await game.open(`outcomes=off&theme=night${ending}`);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
    await expect(game.notice).toBeHidden();
  }
});

test("the class link's QR code is whole on every small screen", async ({ game, page }) => {
  await game.open(SCHOOL_URL);
  await openClassLink(game);
  const link = await page.getByRole("textbox").inputValue();
  for (const [width, height] of [
    [844, 340],
    [568, 320],
    [320, 568],
    [375, 553],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".qr")).toBeInViewport({ ratio: 0.999 });
    expect(await decodeQrCode(page)).toBe(link);
  }
});

test("a shared game's QR code holds its link", async ({ game, page }) => {
  await game.open(`${SCHOOL_URL}?game=b2+a1+c3`);
  await game.button("Share this game").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(await decodeQrCode(page)).toBe(link);
});
