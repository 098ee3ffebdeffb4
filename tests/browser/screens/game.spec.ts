// Covers: web/shell/app web/features/game

import { MATCH_KEY, saveOf, test } from "../game";
import { checksOf, eachDialog, tap } from "./walk";

async function walk({ game, page }, query, inspect) {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2", { streak: 2 }));
  await game.open(query);
  await game.play("a3");
  await game.open("pieces=dice");
  await inspect("a result, an offer and a notice", page);
  await game.open("clock=15&level=beginner&board=6x6/6");
  await inspect("a first visit", page);
  await eachDialog(page, inspect, {
    help: () => tap(page, ".tools button", 1),
    settings: () => tap(page, ".tools button", 2),
    player: () => tap(page, ".card", 0),
    score: () => tap(page, ".draws"),
    level: () => tap(page, ".card", 1),
    board: () => tap(page, ".chip-board"),
  });
  await tap(page, ".welcome .round");
  await game.open("board=ultimate");
  await page.locator(".demo-board").waitFor();
  await inspect("a game's rule", page);
  await tap(page, "dialog .primary");
  await tap(page, ".cell", 40);
  await inspect("Ultimate", page);
  for (const board of ["20x20/6", "20x3/5", "3x12/4"]) {
    await game.open(`board=${board}`);
    await inspect(board, page);
    // The other boards have two people beside them, and so one chip fewer.
    await tap(page, ".mode", 1);
  }
}

for (const [title, check] of checksOf(walk)) test(title, check);
