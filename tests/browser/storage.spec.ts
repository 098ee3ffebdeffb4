// Covers: web/state/storage web/state/preferences src/wasm/match_module.cpp tests/data/saves

import { readFileSync } from "node:fs";
import { expect, MATCH_KEY, PREFERENCES_KEY, saveOf, test, WIN } from "./game";

const fixture = (name) => readFileSync(`tests/data/saves/${name}.json`, "utf8");

test("what format 1 stored opens whole", async ({ game, page }) => {
  await game.store(MATCH_KEY, fixture("match-1"));
  await game.store(PREFERENCES_KEY, fixture("preferences-1"));
  await game.store("tictactoe.progress", fixture("progress-1"));
  await page.clock.setFixedTime(1_800_000_001_000);
  await game.open();
  await expect(game.status).toHaveText("Your turn, Õie");
  await expect(game.cell("c3").locator("img")).toHaveAttribute("src", /fox/);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "garden");
  await game.expectScore("3-1-2");
  await game.button("Two players").click();
  await expect(game.card("two")).toContainText("李");
  // That score was saved with a finished game on 3x3.
  await game.choose("Board", "3×3");
  await game.expectScore("1-4-0");
  await game.button("Learn").click();
  await expect(page.getByRole("button", { name: /^Block.*2 of 3 stars/ })).toBeVisible();
});

const brokenStorage = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    for (let size = 1 << 22, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};
for (const [name, breakStorage] of Object.entries(brokenStorage)) {
  test(`with storage ${name} the game plays, and says that it is not saved`, async ({ game }) => {
    await game.page.addInitScript(breakStorage);
    await game.open("opponent=two");
    await game.rename("one", "Mia");
    await game.play(WIN);
    await expect(game.status).toHaveText("Mia wins!");
    await expect(game.notice).toContainText("cannot save");
  });
}

for (const [key, damaged] of [
  [MATCH_KEY, saveOf("b2 a1").slice(0, 150)],
  [MATCH_KEY, saveOf("b2 b2")],
  [PREFERENCES_KEY, '{"version":1,"theme":"ga'],
  [PREFERENCES_KEY, fixture("preferences-1").replace("fox", "yeti")],
]) {
  test(`damaged data is kept aside: ${damaged.length} bytes of ${key}`, async ({ game }) => {
    await game.store(key, damaged);
    await game.open("opponent=two&theme=night");
    await expect(game.notice).toContainText("kept aside");
    await game.play("c3");
    await game.reload();
    await expect(game.marks).toHaveCount(1);
    await expect(game.notice).toBeHidden();
    expect((await game.stored())[`${key}.damaged.1`]).toBe(damaged);
  });
}

test("damaged data that cannot be copied aside is left where it is", async ({ game }) => {
  const damaged = "?".repeat(5000);
  await game.store(MATCH_KEY, damaged);
  await game.page.addInitScript(brokenStorage.full);
  await game.open("opponent=two");
  await game.play("c3");
  expect((await game.stored())[MATCH_KEY]).toBe(damaged);
});

test("a newer version's data stays untouched, and this one still saves", async ({ game }) => {
  const newer = '{"version":99,"anything":"else"}';
  await game.store(MATCH_KEY, newer);
  await game.store(PREFERENCES_KEY, newer);
  await game.open("opponent=two&theme=night");
  await expect(game.notice).toContainText("newer version");
  await game.play("c3");
  await game.reload();
  await expect(game.marks).toHaveCount(1);
  expect(await game.stored()).toMatchObject({ [MATCH_KEY]: newer, [PREFERENCES_KEY]: newer });
});

/** Opens the page, and gives a function that counts its requests for persistent storage. */
async function openCountingRequests({ page }) {
  await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++asked");
  await page.goto("./?opponent=two");
  return () => page.evaluate(() => asked);
}

test("persistent storage is asked for once in a visit", async ({ game }) => {
  const requests = await openCountingRequests(game);
  await game.play("a1 b1");
  expect(await requests()).toBe(1);
});

test.describe("in Firefox, which prompts", () => {
  test.use({ userAgent: "Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" });

  test("persistent storage is asked for only beside the tips for grown-ups", async ({ game }) => {
    const requests = await openCountingRequests(game);
    await game.play("a1 b1");
    await game.button("Help").click();
    expect(await requests()).toBe(0);
    await game.dialog.getByText("For grown-ups").click();
    await expect.poll(requests).toBe(1);
    await expect(game.dialog).toContainText(/voice pack.*silent switch.*Add to Home Screen/);
  });
});
