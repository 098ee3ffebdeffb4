// Covers: web/features/learn web/shell/app/coach-screens.tsx

import { FREE_CELL } from "../../../tools/harness/free-cell";
import { SCHOOL_URL, test } from "../game";
import { PUZZLES_KEY, savedLesson } from "../lessons";
import { checksOf, eachDialog, stopAndGoBack, tap } from "./walk";

test.use({ baseURL: SCHOOL_URL });

async function walk({ game, page }, query, inspect) {
  const stop = stopAndGoBack(page, inspect);
  await game.store(PUZZLES_KEY, savedLesson("win", 3));
  await game.open(query);
  await tap(page, ".mode", 3);
  await tap(page, ".path button", 13);
  await stop("a lesson", ".cell .hand");
  await tap(page, ".path button", 15);
  await stop("the lesson with the longest words", ".cell .hand");
  await tap(page, ".path button", 2);
  await page.locator(FREE_CELL).first().waitFor();
  await tap(page, ".hint");
  await page.locator(".cell:has(.hand)").click();
  await page.locator(".lesson-actions .primary").waitFor();
  await inspect("a solved puzzle", page);
  await tap(page, ".lesson-actions .primary");
  await stop("a reward", ".reward");
  await tap(page, ".path button", 14);
  await stop("a challenge", ".challenge-panel");
  await tap(page, ".journey-end button");
  await stop("an endless puzzle", ".ladder span");
  await tap(page, ".book-button");
  await stop("the sticker book", ".book");
  await tap(page, ".path-more button", 2);
  await stop("the sheet", ".sheet-actions .primary:not([aria-disabled])");
  await eachDialog(page, inspect, {
    "the class link": () => tap(page, ".path-more button", 1),
    "next child": () => tap(page, ".path-more button", 6),
  });
  await stop("the map", ".map");
}

for (const [title, check] of checksOf(walk)) test(title, check);
