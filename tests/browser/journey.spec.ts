// Covers: web/features/learn web/state/progress web/components/stickers web/features/game

import { readFileSync } from "node:fs";
import { instantiate } from "../../web/foundation/core/module";
import { movesOf } from "../../web/foundation/core/notation";
import { expect, MATCH_KEY, saveOf, test } from "./game";
import { awaitTurn, finishLesson, overhearPuzzles } from "./lessons";

const PROGRESS_KEY = "tictactoe.progress";
const RELEASE_1 = readFileSync("tests/data/saves/progress-1.json", "utf8");

const book = (game) => game.page.getByRole("button", { name: /^Sticker book/ });
const expectStickers = (game, count) =>
  expect(book(game)).toHaveAccessibleName(`Sticker book, ${count} of 25 stickers`);

/** A game against Playmate that the player wins with a3. */
function nearlyWon(position = "a1 b1 a2 b2") {
  const save = JSON.parse(saveOf(position, { settings: { level: "playmate" } }));
  return JSON.stringify({ ...save, version: 2, table: { ...save.table, weakest: "playmate" } });
}

/** Plays a challenge as Master would, again and again, until it is met. */
async function finishChallenge(game, engine) {
  const { page } = game;
  let seed = 0;
  for (await awaitTurn(game); !(await page.locator(".reward").count()); await awaitTurn(game)) {
    const pointedAt = page.locator("dialog .primary, .actions .primary").last();
    if (await pointedAt.count()) {
      await expect(pointedAt.locator(".hand")).toBeVisible();
      await pointedAt.click();
      continue;
    }
    const { challenge, position = "" } = await page.evaluate(() => {
      const { challenge } = history.state.route;
      const save = JSON.parse(localStorage["tictactoe.puzzles"]).games?.[challenge];
      return { challenge, ...(save && JSON.parse(save).table) };
    });
    const moves = movesOf(position).length;
    // Hard falls only for two opposite corners, so the hand must point at the first.
    if (!moves) await page.locator(".cell:has(.hand)").click();
    else if (challenge === "beat-hard" && moves < 4) await game.cell("c3").click();
    else {
      const question = { ask: "move", position, level: "master", seed: seed++, nodes: 3000 };
      await game.cell(engine(question).cell).click();
    }
  }
}

test.beforeEach(({ page }) => page.addInitScript(overhearPuzzles));

test("the hand leads through the whole journey, and its stickers survive a reload", async ({
  game,
  page,
}) => {
  test.setTimeout(400_000);
  const engine = await instantiate(readFileSync("build/wasm/engine.wasm"));
  await game.store(MATCH_KEY, saveOf("b2 a1", { streak: 2 }));
  await game.openFrozen();
  await game.button("Learn").click();
  await page.locator(".path button:has(.hand)").click();
  for (let step = 0; step < 25; step++) {
    await awaitTurn(game);
    if (await page.locator(".challenge-panel").count()) await finishChallenge(game, engine);
    else {
      await finishLesson(game);
      await expect(game.status).toHaveText("You earned 3 stars!");
    }
    await page.locator("button:has(.hand)").click();
  }
  await expectStickers(game, 25);
  await page.reload();
  await expect(page.getByRole("button", { name: /3 of 3 stars/ })).toHaveCount(13);
  await expect(page.locator("button:has(.hand)")).toHaveText("Endless puzzles");
  await game.button("Back").click();
  await expect(game.marks).toHaveCount(2);
  await game.expectScore("2-0-0");
});

test("release 1's stars are stickers, and its score belongs to its level and game", async ({
  game,
  page,
}) => {
  await game.store(PROGRESS_KEY, RELEASE_1);
  await game.store(MATCH_KEY, saveOf("6x6/4", { streak: 2, settings: { level: "easy" } }));
  await game.open("level=master");
  await game.expectScore("0-0-0");
  await game.open("level=easy&board=3x3");
  await game.expectScore("0-0-0");
  await game.open("board=6x6");
  await game.expectScore("2-0-0");
  await game.button("Learn").click();
  await expectStickers(game, 3);
  await expect(page.locator("[aria-current]")).toHaveText("Beat Playmate");
});

test("in Little ones a sticker is in its own land", async ({ game, page }) => {
  await game.store(
    PROGRESS_KEY,
    JSON.stringify({ version: 1, stars: {}, challenges: ["beat-playmate"] }),
  );
  await game.open();
  await game.button("Little ones").click();
  await game.button("Play").click();
  await game.button("Learn").click();
  await page.getByRole("button", { name: /Sticker book/ }).click();
  await expect(
    page.locator('[data-land="meadow"]').getByRole("button", { name: "Rabbit" }),
  ).toBeVisible();
});

test("a win on the main screen earns no sticker after a hint, also across a reload", async ({
  game,
  page,
}) => {
  await game.store(MATCH_KEY, nearlyWon());
  await game.open();
  await game.button("Hint").click();
  await expect(page.locator(".cell .hand")).toBeVisible();
  await game.reload();
  await game.play("a3");
  await game.button("Learn").click();
  await expectStickers(game, 0);
});

test("a new sticker leads to the book, where a shadow leads to its step", async ({
  game,
  page,
}) => {
  await game.store(MATCH_KEY, nearlyWon());
  await game.open();
  await game.play("a3");
  await game.button("New sticker: Rabbit!").click();
  await expect(game.button("Rabbit")).toBeVisible();
  await game.button("Not yet earned: Fork").click();
  await expect(page.getByRole("heading", { name: "Fork" })).toBeVisible();
});

test("a big board's sticker is earned at any level, even Playmate", async ({ game }) => {
  await game.store(MATCH_KEY, nearlyWon("6x6/4 a1 b1 a2 b2 a4 f6"));
  await game.open();
  await game.play("a3");
  await expect(game.button("New sticker: Octopus!")).toBeVisible();
});

test("a challenge keeps its game through Back and a reload", async ({ game, page }) => {
  await game.openFrozen();
  await game.button("Learn").click();
  await game.button("Win on 9×9").click();
  await game.play("e5");
  await game.robotoMoves();
  await game.button("Back").click();
  await page.reload();
  await game.button("Win on 9×9").click();
  await expect(game.marks).toHaveCount(2);
});

test("endless puzzles get harder with right answers, and easier with a hint", async ({
  game,
  page,
}) => {
  await game.openFrozen();
  await game.button("Learn").click();
  await game.button("Endless puzzles").click();
  const solve = async () => {
    await awaitTurn(game);
    await game.cell(await page.evaluate(() => puzzle.idea.cell)).click();
    await awaitTurn(game);
    await game.button("Next").click();
  };
  for (let right = 0; right < 3; right++) await solve();
  await page.reload();
  await expect(page.getByRole("img", { name: "Difficulty 2 of 10" })).toBeVisible();
  await game.button("Hint").click();
  await solve();
  await expect(page.getByRole("img", { name: "Difficulty 1 of 10" })).toBeVisible();
});

test("Next child asks first, and can be undone until something is earned", async ({
  game,
  page,
}) => {
  const nextChild = async (answer) => {
    await game.button("Next child").click();
    await game.button(answer).click();
  };
  await game.store(PROGRESS_KEY, RELEASE_1);
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2", { streak: 2 }));
  await game.open();
  await game.rename("one", "Mia");
  await game.button("Learn").click();
  await nextChild("Keep them");
  await expectStickers(game, 3);
  await nextChild("Yes, clear");
  await nextChild("Yes, clear");
  await page.reload();
  await expectStickers(game, 0);
  await game.button("Back").click();
  await game.expectScore("0-0-0");
  await expect(game.card("one")).not.toContainText("Mia");

  await game.button("Learn").click();
  await game.button("Undo Next child").click();
  await expectStickers(game, 3);
  await game.button("Back").click();
  await game.expectScore("2-0-0");
  await expect(game.card("one")).toContainText("Mia");

  await game.button("Learn").click();
  await nextChild("Yes, clear");
  await game.button("Back").click();
  await game.play("a3");
  await game.button("Learn").click();
  await expect(game.button("Next child")).toBeVisible();
  await expect(game.button("Undo Next child")).toBeHidden();
  expect(JSON.stringify(await game.stored())).not.toContain("Mia");
});

test("the next child does not find the last one's result on the board", async ({ game }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
  await game.open();
  await game.play("a3");
  await game.button("Learn").click();
  await game.button("Next child").click();
  await game.button("Yes, clear").click();
  await game.button("Back").click();
  await expect(game.marks).toHaveCount(0);

  await game.button("Learn").click();
  await game.button("Undo Next child").click();
  await game.button("Back").click();
  await game.expectScore("1-0-0");
});

test("with storage blocked, a lesson earns its sticker and Next child can be undone", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await game.openFrozen();
  await game.button("Learn").click();
  await page.locator(".path button:has(.hand)").click();
  await finishLesson(game);
  await game.button("Back").click();
  await game.button("Next child").click();
  await game.button("Yes, clear").click();
  await expectStickers(game, 0);
  await game.button("Undo Next child").click();
  await expectStickers(game, 1);
});
