// Covers: web/features/little-ones

import { test } from "../game";
import { checksOf, tap } from "./walk";

async function walk({ game, page }, query, inspect) {
  await game.open(query);
  await tap(page, ".tools button", 2);
  await tap(page, ".presets button");
  await page.locator("dialog .characters").waitFor();
  await inspect("who is playing", page);
  await tap(page, "dialog .round");
  await inspect("Little ones", page);
}

for (const [title, check] of checksOf(walk)) test(title, check);
