// Covers: web/shell/app web/index.html web/features/game

import { readFileSync } from "node:fs";
import { expect, MATCH_KEY, saveOf, test } from "./game";
import { htmlErrors, inspectAccess } from "./screens/access-check";

test("the page is valid as served, and passes both checks on a wide screen", async ({
  game,
  page,
}) => {
  expect(await htmlErrors(readFileSync("dist/index.html", "utf8"))).toEqual([]);
  await game.open("clock=60");
  await inspectAccess("the wide game", page);
});

test("with reduced motion nothing moves, not even for a win", async ({ game, page }) => {
  await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
  await game.open();
  await game.play("a3");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(game.strikes).toHaveCSS("stroke-dashoffset", "0px");
});

test("with forced colours, marks and cells take the system's", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await game.open("theme=pastel&opponent=two");
  await game.play("a1");
  await expect(game.cell("a1").locator(".mark-ink")).toHaveCSS("stroke", "rgb(255, 255, 255)");
  const edge = await game.cell("b2").evaluate((cell) => getComputedStyle(cell, "::before").border);
  expect(edge).toBe("1px solid rgb(255, 255, 255)");
});

test("the focus stays in the page when its button goes", async ({ game, page }) => {
  await game.open("game=a1+b1+a2+b2+a3");
  await game.button("Why?").press("Enter");
  await expect(page.locator(".cell:focus")).toHaveCount(1);
  await game.button("Back").press("Enter");
  await game.button("Online").press("Enter");
  await expect(game.status).toHaveText("Waiting for a friend…");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("a whole game by keyboard alone, with every move announced", async ({ game }) => {
  await game.open();
  await game.tabTo(game.card("two"));
  await game.press("Enter");
  await game.tabTo(game.radio("Level", "Medium"));
  await game.press("ArrowDown ArrowDown Enter");
  await expect(game.card("two")).toBeFocused();
  await expect(game.card("two")).toContainText("unbeatable");

  await game.tabTo(game.cell("a1"));
  await game.press("Enter");
  await expect(game.news).toHaveText("Roboto played b2.");
  await game.press("ArrowRight Space");
  await expect(game.news).toHaveText("Roboto played c1.");
  await game.press("Control+End Enter");
  await expect(game.news).toHaveText("Roboto played a3.");
  await expect(game.status).toHaveText("Roboto wins!");

  for (const [key, cell] of [
    ["Home", "a3"],
    ["ArrowLeft", "a3"],
    ["ArrowUp", "a2"],
    ["End", "c2"],
    ["PageUp", "c1"],
    ["PageDown", "c3"],
    ["Control+Home", "a1"],
  ]) {
    await game.press(key);
    await expect(game.cell(cell)).toBeFocused();
  }
  await game.press("Tab");
  await expect(game.button("Undo")).toBeFocused();
  await game.tabTo(game.button("Play again"));
  await game.press("Enter");
  await expect(game.news).toHaveText("New game.");
  await expect(game.button("New game")).toBeFocused();
});
