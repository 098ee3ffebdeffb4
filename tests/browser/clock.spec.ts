// Covers: web/features/game src/wasm/match_module.cpp

import { expect, test, WIN } from "./game";

test("the clock waits for Start, counts down, and passes the turn", async ({ game }) => {
  await game.openFrozen("clock=5");
  await game.wait(60_000);
  await expect(game.timer).toHaveText("5 s");
  await game.button("Start").click();
  await game.wait(2000);
  await expect(game.timer).toHaveText("3 s");
  await game.wait(3000);
  await expect(game.status).toContainText("Time is up!");
  await game.robotoMoves(1500);
  await expect(game.timer).toHaveText("5 s");
});

test("a second timeout with no move pauses the game until a tap", async ({ game }) => {
  await game.openFrozen("opponent=two&clock=5");
  await game.play("b2");
  await game.wait(5000);
  await expect(game.status).toHaveText("Time is up! Your turn, Unicorn");
  await game.wait(60_000);
  await expect(game.status).toHaveText("Paused. Tap Start.");
  await game.button("Start").click();
  await expect(game.status).toHaveText("Your turn, Unicorn");
  await game.wait(1000);
  await expect(game.timer).toHaveText("4 s");
});

test("a dialog, a hidden tab and a reload cost no time", async ({ game, page }) => {
  await game.openFrozen("opponent=two&clock=15");
  await game.play("b2");
  await game.wait(3000);
  await game.button("Help").click();
  await game.wait(60_000);
  await page.keyboard.press("Escape");
  await game.wait(1000);
  await expect(game.timer).toHaveText("11 s");

  await game.setHidden(true);
  await game.wait(60_000);
  await game.setHidden(false);
  await game.reload();
  await game.wait(1000);
  await expect(game.timer).toHaveText("10 s");
  await expect(game.status).toHaveText("Your turn, Dragon");
});

test("a win with a second left stops the clock", async ({ game }) => {
  await game.openFrozen("opponent=two&clock=5");
  await game.play("a1 b1 a2 b2");
  await game.wait(4000);
  await game.play("a3");
  await game.wait(60_000);
  await expect(game.status).toHaveText("Unicorn wins!");
  await game.expectScore("1-0-0");
});

test("the next game can begin by itself after three seconds", async ({ game }) => {
  await game.openFrozen("opponent=two");
  await game.choose("Next game", "By itself");
  await game.play(WIN);
  await game.wait(2900);
  await expect(game.marks).toHaveCount(5);
  await game.wait(100);
  await expect(game.marks).toHaveCount(0);
  await game.expectScore("1-0-0");
});
