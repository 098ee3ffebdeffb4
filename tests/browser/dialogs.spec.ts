// Covers: web/components/dialog web/state/navigation web/features/settings web/foundation/ui/choice.tsx
//
// All dialogs apply choices in the same way, and close in the same four ways.

import { expect, MATCH_KEY, PREFERENCES_KEY, saveOf } from "./game";
import { test } from "./rooms";

const WAYS_OUT = {
  X: (game) => game.dialog.getByRole("button", { name: "Close" }).click(),
  Escape: (game) => game.press("Escape"),
  Back: (game) => game.page.goBack(),
  "a tap outside": (game) => game.page.mouse.click(3, 3),
};

const openersOf = (page) => page.locator('[aria-haspopup="dialog"]:not([aria-disabled])').all();

/** Opens each dialog of the screen, arrows over all its options, and leaves it in every way. */
async function browseEveryDialog(game) {
  const { page } = game;
  const shown = async () => ({
    url: page.url(),
    screen: await page.getByRole("main").ariaSnapshot(),
    settings: JSON.parse((await game.stored())[MATCH_KEY]).settings,
    preferences: (await game.stored())[PREFERENCES_KEY],
  });
  const before = await shown();
  const openers = await openersOf(page);
  expect(openers.length).toBeGreaterThan(4);
  for (const opener of openers) {
    for (const [way, leave] of Object.entries(WAYS_OUT)) {
      await opener.click();
      await game.dialog.waitFor();
      const chosen = game.dialog.getByRole("radio", { checked: true });
      for (const radio of way === "Escape" ? await chosen.all() : []) {
        await radio.press("ArrowDown");
        await expect(game.dialog.locator("input:focus")).not.toBeChecked();
      }
      await leave(game);
      await expect(game.dialog).toBeHidden();
      await expect(opener).toBeFocused();
    }
    expect(await shown()).toEqual(before);
  }
}

test("looking through any dialog of the game changes nothing", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("b2 a1"));
  await game.open();
  await browseEveryDialog(game);
});

test("looking through any dialog of a room changes nothing", async ({ meet }) => {
  const { host, guest } = await meet();
  await host.play("b2");
  await guest.play("a1");
  await expect(host.status).toHaveText("Your turn");
  await browseEveryDialog(host);
  await expect(guest.card("two")).toContainText("Unicorn");
});

test("Space or Enter chooses the option that the arrows have reached", async ({ game, page }) => {
  await game.open();
  await game.openChoice("Theme");
  await game.radio("Theme", "Pastel").press("ArrowLeft");
  await game.press("Space");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
  await game.press("ArrowRight ArrowRight Enter Escape");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "notepad");
});

test("Back closes a dialog after a reload too, and then leaves the screen", async ({
  game,
  page,
}) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("Link for a class").click();
  await page.reload();
  await expect(game.dialog).toBeVisible();
  await page.goBack();
  await expect(game.dialog).toBeHidden();
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
  await page.goBack();
  await expect(game.board).toBeVisible();
});

test("dialogs that were closed cost no extra Back", async ({ game, page }) => {
  await game.open();
  await game.choose("Theme", "Night");
  await game.button("Learn").click();
  for (const leave of [WAYS_OUT.X, WAYS_OUT.Escape]) {
    await game.button("Link for a class").click();
    await leave(game);
  }
  await game.button("How Roboto thinks").click();
  await game.button("Back").click();
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
  await expect(game.dialog).toBeHidden();
  await page.reload();
  await game.button("Back").click();
  await expect(game.button("Settings")).toBeVisible();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

for (const [way, leave] of Object.entries({ ...WAYS_OUT, "a reload": (game) => game.reload() })) {
  test(`a typed name and a stepped board are kept after ${way}`, async ({ game, page }) => {
    await game.open();
    await game.card("one").click();
    await game.radio("Character", "Dragon").click();
    await page.getByRole("textbox").fill("Mia");
    await leave(game);
    await expect(game.card("one")).toContainText("Mia");
    await expect(game.card("one").locator("img").first()).toHaveAttribute("src", /dragon/);

    await game.press("Escape");
    await game.openChoice("Board");
    await game.radio("Board", "Custom").click();
    await game.button("Columns: one more").click();
    await leave(game);
    await expect(page.locator(".cell")).toHaveCount(12);
  });
}

test("a bad name gets its message before its dialog closes", async ({ game, page }) => {
  await game.open();
  await game.rename("one", "Mia");
  for (const leave of Object.values(WAYS_OUT)) {
    await game.card("one").click();
    await page.getByRole("textbox").fill("W".repeat(16));
    await leave(game);
    await expect(game.dialog.getByText("15 characters or fewer")).toBeInViewport();
    await leave(game);
    await expect(game.dialog).toBeHidden();
    await expect(game.status).toHaveText("Your turn, Mia");
  }
});

test("a custom board is played on Enter, and only looking at it ends no game", async ({
  game,
  page,
}) => {
  await game.store(MATCH_KEY, saveOf("b2 a1"));
  await game.open();
  await game.choose("Board", "Custom");
  await game.choose("Board", "3×3");
  await expect(game.marks).toHaveCount(2);

  await game.openChoice("Board");
  await game.radio("Board", "Custom").click();
  for (const [name, count] of Object.entries({ Columns: "5", Rows: "5", "In a row": "4" })) {
    await page.getByRole("spinbutton", { name }).fill(count);
  }
  await game.press("Enter");
  await expect(game.dialog).toBeHidden();
  await expect(page.getByRole("button", { name: /^Board: 5×5.*four/ })).toBeVisible();
});

test("Settings opens on the themes, and Clear scores asks in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await game.store(MATCH_KEY, saveOf("", { streak: 2 }));
  await game.open();
  await game.button("Settings").click();
  await expect(game.radio("Theme", "Night")).toBeInViewport({ ratio: 1 });
  await game.button("Clear scores").click();
  await expect(game.dialog.getByText(/scores of every level and game/)).toBeInViewport({
    ratio: 1,
  });
  await expect(game.button("Yes, clear")).toBeInViewport({ ratio: 1 });
});
