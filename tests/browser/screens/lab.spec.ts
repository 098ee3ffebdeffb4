// Covers: web/features/lab

import { test } from "../game";
import { checksOf, stopAndGoBack, tap } from "./walk";

async function walk({ game, page }, query, inspect) {
  const stop = stopAndGoBack(page, inspect);
  await game.open(query);
  await tap(page, ".mode", 3);
  await tap(page, ".path-more button", 0);
  await page.locator("#step-win").waitFor();
  await inspect("words and code", page);
  await tap(page, ".lab-head input", 2);
  await tap(page, ".tree-branches button");
  await page.locator(".tree-branches li").nth(7).waitFor();
  await inspect("the tree", page);
  await tap(page, ".lab-head input", 1);
  await stop("Roboto's rules", ".cell[data-mark]");
}

for (const [title, check] of checksOf(walk)) test(title, check);
