// Covers: web/features/game web/components/controls src/wasm/match_module.cpp

import { readFileSync } from "node:fs";
import { expect, MATCH_KEY, saveOf, test, WIN } from "./game";

const discards = {
  "New game": (game) => game.button("New game").click(),
  "a preset": async (game) => {
    await game.button("Settings").click();
    await game.dialog.getByRole("button", { name: "Classic" }).click();
  },
  "another board": (game) => game.choose("Board", "6×6"),
  "a settings link": (game) => game.open("board=9x9&level=easy&mark=o&clock=5"),
  "a reset of the score": async (game) => {
    await game.button("Draws 0").click();
    await game.button("Reset").click();
    await game.expectScore("0-0-0");
  },
};
for (const [name, discard] of Object.entries(discards)) {
  test(`after ${name} and a reload, Undo brings the game back`, async ({ game, page }) => {
    await game.store(MATCH_KEY, saveOf("b2 a1", { streak: 2, settings: { level: "hard" } }));
    await game.open();
    await expect(game.button("Undo")).toHaveAccessibleDescription("");
    await discard(game);
    await expect(game.marks).toHaveCount(0);
    await game.button("New game").click();
    await game.reload();
    await expect(game.button("Undo")).toHaveAccessibleDescription("Bring the last game back");
    await game.button("Undo").click();
    await expect(game.news).toContainText("The game is back.");
    await expect(game.cell("b2")).toHaveAccessibleName("b2, X");
    await expect(game.board.getByRole("row")).toHaveCount(3);
    await expect(page.getByRole("button", { name: "Level: Hard" })).toBeVisible();
    await expect(game.timer).toBeHidden();
    await game.expectScore("2-0-0");
  });
}

test("a tap on the wins offers a reset too, which can be declined", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("b2 a1", { streak: 2 }));
  await game.open();
  await game.card("one").locator(".card-wins").click();
  await game.button("Keep playing").click();
  await expect(game.marks).toHaveCount(2);
  await game.expectScore("2-0-0");
});

test("a finished game does not come back in place of the board chosen since", async ({ game }) => {
  await game.open("opponent=two");
  await game.play(WIN);
  await game.button("Roboto").click();
  await game.choose("Board", "9×9");
  await game.button("Two players").click();
  await expect(game.board.getByRole("row")).toHaveCount(9);
  await game.expectScore("0-0-0");
  await game.choose("Board", "3×3");
  await game.expectScore("1-0-0");
});

test("another board leaves the other opponent's unfinished game alone", async ({ game }) => {
  await game.open("opponent=two");
  await game.play("a1 b2");
  await game.button("Roboto").click();
  await game.choose("Board", "9×9");
  await game.button("Two players").click();
  await expect(game.board.getByRole("row")).toHaveCount(3);
  await expect(game.marks).toHaveCount(2);
});

test("Undo brings back both scores after Clear scores", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("", { streak: 2 }));
  await game.open("opponent=two");
  await game.play(WIN);
  await game.button("Settings").click();
  await game.button("Clear scores").click();
  await game.button("Yes, clear").click();
  await game.press("Escape");
  await game.expectScore("0-0-0");
  await game.button("Undo").click();
  await game.expectScore("1-0-0");
  await game.button("Roboto").click();
  await game.expectScore("2-0-0");
});

test("a save of format 2 opens whole", async ({ game }) => {
  await game.store(MATCH_KEY, readFileSync("tests/data/saves/match-2.json", "utf8"));
  await game.open();
  await expect(game.status).toHaveText("Tap Start to flip the coin.");
  await game.button("Undo").click();
  await expect(game.cell("e3")).toHaveAccessibleName(/, O/);
  await game.expectScore("3-1-2");
});

test("New game is a plain button, and Play again a bright one", async ({ game }) => {
  const background = (name) =>
    game.button(name).evaluate((button) => getComputedStyle(button).backgroundColor);
  await game.open("opponent=two");
  await game.play("a1 b1 a2 b2");
  expect(await background("New game")).toBe(await background("Undo"));
  await game.play("a3");
  expect(await background("Play again")).not.toBe(await background("Undo"));
});
