// Covers: web/features/lab tools/site/excerpts.ts src/wasm/engine_module.cpp

import { readFileSync } from "node:fs";
import { expect, MATCH_KEY, saveOf, test } from "./game";

async function openLab(game) {
  await game.openFrozen();
  await game.button("Learn").click();
  await game.button("How Roboto thinks").click();
}

test("the code is the source's, and choosing words or code lights both", async ({ game, page }) => {
  await openLab(game);
  await expect(page.getByText("Tic-tac-toe is solved")).toBeVisible();
  const source = readFileSync("src/rules/board.cpp", "utf8");
  const lines = await page.locator("#step-row .code-line").allTextContents();
  expect(lines.length).toBeGreaterThan(3);
  for (const line of lines) expect(source).toContain(line);

  const lit = page.locator('.code-step [aria-pressed="true"]');
  await page.locator("#step-row .step-code").click();
  await expect(lit).toHaveText([/^Three in a row\?/, /run_through/]);
  await page.locator("#step-turn .step-words").click();
  await expect(lit).toHaveText([/^Whose turn\?/, /to_move/]);
});

test("the steps and the rule that ran are marked", async ({ game, page }) => {
  await openLab(game);
  const marked = (state) => page.locator(`.code-step[data-state="${state}"] strong`);
  await page.getByRole("radio", { name: "Hard" }).click();
  await game.play("a1");
  await expect(marked("ran")).toHaveCount(7);
  await game.robotoMoves(1600);
  await expect(marked("didNotFit")).toHaveText(["Win", "Block", "Fork"]);
  await expect(marked("decided")).toHaveText("Middle");
  await expect(page.locator("#step-centre")).toBeInViewport();
  await expect(game.cell("b2")).toBeInViewport();

  await game.cell("b2").click();
  await expect(marked("ran")).toHaveText(["The tap", "Is it free?"]);
  await game.wait(400);
  await page.reload();
  await expect(game.marks).toHaveCount(2);
});

test("each rule of a level is shown on a live board", async ({ game, page }) => {
  await openLab(game);
  await page.getByRole("radio", { name: "Rules" }).click();
  await page.getByRole("radio", { name: "Hard" }).click();
  const rules = page.getByRole("list").getByRole("button");
  await expect(rules).toHaveText([/Win/, /Block/, /Fork/, /Middle/, /Corner/, /Edge/]);
  await rules.nth(3).click();
  await expect(game.cell("b2")).toHaveAccessibleName("b2, empty, suggested");
  await expect(page.locator(".board .rows > g")).toHaveCount(4);
  await game.wait(1500);
  await expect(game.cell("b2")).toHaveAccessibleName(/^b2, O/);

  await page.getByRole("radio", { name: "Master" }).click();
  await expect(page.locator('.outcome[data-value="win"]').nth(1)).toBeVisible();
  await rules.filter({ hasText: "Set a trap" }).click();
  await expect(page.locator('.outcome[data-value="draw"]').nth(1)).toBeVisible();
  await game.wait(1500);
  await expect(page.locator('.outcome[data-value="loss"]').first()).toBeVisible();
});

test("the tree counts the games, and leads down and up again", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1"));
  await openLab(game);
  await page.getByRole("radio", { name: "The tree" }).click();
  await expect(game.status).toContainText("255,168 games");
  await page.getByRole("button", { name: /^b2: Draw 25,872 games/ }).click();
  await expect(page.locator(".tree-branches [data-best]")).toHaveCount(4);
  await page.getByRole("button", { name: /^b2 b1: X wins/ }).click();
  await expect(game.status).toContainText("X has a move that wins");
  await page.getByRole("button", { name: /^The empty board/ }).click();
  await expect(page.locator(".tree-branches li")).toHaveCount(9);
  await game.button("Start from my game").click();
  await expect(page.locator(".tree-branches li")).toHaveCount(7);
});

test("the lab draws X and O whatever the pieces are, and the tree starts from its game", async ({
  game,
  page,
}) => {
  await game.openFrozen("pieces=characters");
  await game.button("Learn").click();
  await game.button("How Roboto thinks").click();
  await game.cell("c3").click();
  await expect(page.locator(".cell .mark")).toHaveCount(1);
  await page.getByRole("radio", { name: "The tree" }).click();
  await game.button("Start from my game").click();
  await expect(page.locator(".tree-here")).toContainText("c3:");
  await expect(page.locator(".tree-here .mark")).toHaveCount(1);
});

test("the six levels stand in one row or in two of three", async ({ game, page }) => {
  await game.open();
  await game.button("Learn").click();
  await game.button("How Roboto thinks").click();
  const tiles = page.locator(".levels .tile");
  await expect(tiles).toHaveCount(6);
  for (const width of [320, 500, 768, 1024, 1366]) {
    await page.setViewportSize({ width, height: 768 });
    const inFirstRow = await tiles.evaluateAll(
      (all) => all.filter(({ offsetTop }) => offsetTop === all[0].offsetTop).length,
    );
    expect([3, 6], `${width} px`).toContain(inFirstRow);
  }
});
