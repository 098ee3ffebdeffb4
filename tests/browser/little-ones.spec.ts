// Covers: web/features/little-ones web/features/game web/features/settings web/shell/app

import { seededRandom, testSeeds } from "../../tools/harness/seeds";
import { expect, MATCH_KEY, PREFERENCES_KEY, test } from "./game";

const KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowDown", "ArrowRight", "o", "p"];

const grownUps = (game) => game.page.getByRole("button", { name: /^Grown-ups/ });

async function handOver(game) {
  await game.button("Settings").click();
  await game.dialog.getByRole("button", { name: /^Little ones/ }).click();
  await game.radio("Character", "Fox").click();
  await game.dialog.getByRole("textbox").fill("Mia");
  await game.button("Play").click();
  await expect(grownUps(game)).toBeVisible();
}

/** Everything that a child must not change. Sound has its button, and Roboto sets its level. */
async function settingsOf(game) {
  const stored = await game.stored();
  const { sound, ...preferences } = JSON.parse(stored[PREFERENCES_KEY]);
  const { settings, table, littleOnes } = JSON.parse(stored[MATCH_KEY]);
  expect(["playmate", "beginner", "easy", "medium"]).toContain(settings.level);
  return {
    ...preferences,
    ...settings,
    level: null,
    littleOnes,
    board: table.position.slice(0, 5),
  };
}

test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

test("it starts a clean game, survives a reload, and a tap starts the next game", async ({
  game,
  page,
}) => {
  await game.openFrozen("board=6x6&opponent=two&clock=5");
  await game.play("c3");
  await handOver(game);
  await game.reload();
  await expect(game.status).toHaveText("Your turn, Mia");
  await expect(page.locator(".cell .hand")).toBeVisible();
  await expect(page.locator("button:not(.cell)")).toHaveText([
    /Sound/,
    /Learn/,
    /Grown-ups/,
    /Hint/,
  ]);

  await game.playToTheEnd();
  await game.cell("b2").tap({ force: true });
  await expect(game.button("Play again")).toBeVisible();
  await game.wait(1000);
  await game.cell("b2").tap({ force: true });
  await expect(game.marks).toHaveCount(0);
  // The second half of a double tap does not mark the new board.
  await game.hurry();
  await game.cell("b2").tap();
  await expect(game.marks).toHaveCount(0);
});

test("in a lesson a tap on the finished board goes on", async ({ game, page }) => {
  await game.openFrozen();
  await handOver(game);
  await game.button("Learn").click();
  await page.locator(".path button:has(.hand)").click();
  await page.locator(".cell:has(.hand)").tap();
  await expect(game.button("Next")).toBeVisible();
  await game.cell("b2").tap({ force: true });
  await expect(game.button("Next")).toBeVisible();
  await game.wait(1000);
  await game.cell("b2").tap({ force: true });
  await expect(game.button("Hint")).toBeVisible();
});

test("a grown-up gets out by holding a finger or Enter, or by typing a word", async ({
  game,
  page,
}) => {
  const button = grownUps(game);
  const ways = [
    [() => button.hover().then(() => page.mouse.down()), () => page.mouse.up()],
    [() => button.focus().then(() => page.keyboard.down("Enter")), () => page.keyboard.up("Enter")],
  ];
  await game.openFrozen();
  for (const [press, release] of ways) {
    await handOver(game);
    await expect(button).toHaveAccessibleName("Grown-ups Hold for 3 seconds");
    await press();
    await game.wait(2900);
    await release();
    await game.wait(1000);
    await expect(button).toBeVisible();
    await press();
    await expect(button).toHaveAccessibleName("Grown-ups Keep holding…");
    await game.wait(3000);
    await expect(game.dialog).toHaveAccessibleName("Settings");
    await expect(game.notice).toContainText("The lock is off.");
    await release();
    await game.button("Close").click();
  }
  await game.button("Settings").click();
  await expect(game.dialog).toBeVisible();
  await expect(game.notice).toBeHidden();
  await game.button("Close").click();
  await handOver(game);
  await page.getByRole("textbox", { name: /type “open”/ }).fill("Open");
  await expect(game.dialog).toHaveAccessibleName("Settings");
});

test("Back and Forward lead to no room or dialog, but a grown-up's link works", async ({
  game,
  page,
}) => {
  await game.open();
  await game.makeRoom();
  await game.button("Roboto").click();
  await handOver(game);
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await game.reload();
  for (const step of [-1, 1, -2, 1, 1]) {
    await page.evaluate((delta) => history.go(delta), step);
    await page.waitForLoadState();
    await expect(grownUps(game)).toBeVisible();
    await expect(game.dialog).toBeHidden();
  }
  expect(sockets).toBe(0);
  await game.open("level=hard");
  await game.openChoice("Level");
  await expect(game.radio("Level", /^Hard/)).toBeChecked();
});

for (const seed of testSeeds(1)) {
  test(`2,000 random taps and keys change no setting, seed ${seed}`, async ({ game, page }) => {
    test.setTimeout(300_000);
    const randomBelow = seededRandom(`little ones ${seed}`);
    let sockets = 0;
    page.on("websocket", () => sockets++);
    await game.openFrozen();
    await handOver(game);
    const before = await settingsOf(game);
    const address = page.url();

    for (let round = 0; round < 20; round++) {
      for (let step = 0; step < 100; step++) {
        if (randomBelow(4) === 0) await page.keyboard.press(KEYS[randomBelow(KEYS.length)]);
        else await page.touchscreen.tap(randomBelow(360), randomBelow(640));
        if (step % 4 === 0) await page.clock.fastForward(1100);
      }
      expect(await settingsOf(game)).toEqual(before);
      await expect(game.dialog).toBeHidden();
      // Never stuck: Back leads to the game, in which there is something to play.
      await expect(async () => {
        if (await game.button("Back").isVisible())
          await game.button("Back").click({ timeout: 500 });
        await page.clock.fastForward(500);
        await expect(grownUps(game)).toBeVisible({ timeout: 100 });
        await expect(game.status).not.toContainText("thinking", { timeout: 100 });
      }).toPass({ intervals: [10] });
    }
    expect([sockets, page.url()]).toEqual([0, address]);
    expect(JSON.parse((await game.stored())[MATCH_KEY]).table.score.one).toBeGreaterThan(2);
  });
}
