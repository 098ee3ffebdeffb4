import { readFileSync } from "node:fs";
import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { expect, MATCH_KEY, saveOf, test } from "./game";
import { forEachCoachScreen, forEachDialog, THEMES } from "./screens";

async function axeViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    axe.run({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] }),
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const validator = new HtmlValidate({ extends: ["html-validate:standard"] });

async function htmlErrors(html) {
  const { results } = await validator.validateString(html);
  return results.flatMap(({ messages }) => messages.map((m) => `${m.selector}: ${m.message}`));
}

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  for (const theme of THEMES) {
    test(`axe finds nothing in ${theme}`, async ({ game, page }) => {
      const inspect = async (what) => expect.soft(await axeViolations(page), what).toEqual([]);
      await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2", { streak: 2 }));
      await game.open(`theme=${theme}&clock=60`);
      await inspect("the game");
      await game.play("a3");
      await page.setViewportSize({ width: 390, height: 844 });
      await game.open("level=grand");
      await inspect("a result and a notice");
      await forEachDialog(page, inspect);
      await forEachCoachScreen(page, inspect);
    });
  }

  test("the HTML is valid, as served and in every dialog", async ({ game, page }) => {
    const inspect = async (what) =>
      expect(await htmlErrors(await page.content()), what).toEqual([]);
    expect(await htmlErrors(readFileSync("dist/index.html", "utf8"))).toEqual([]);
    await game.open("clock=60");
    await inspect("the game");
    await forEachDialog(page, inspect);
    await forEachCoachScreen(page, inspect);
  });

  test("nothing moves, not even for a win", async ({ game, page }) => {
    await game.store(MATCH_KEY, saveOf("a1 b1 a2 b2"));
    await game.open();
    await game.play("a3");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expect(game.strikes).toHaveCSS("stroke-dashoffset", "0px");
  });
});

test("with forced colours, marks and cells take the system's", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await game.open("theme=pastel&opponent=two");
  await game.play("a1");
  await expect(game.cell("a1").locator(".mark-ink")).toHaveCSS("stroke", "rgb(255, 255, 255)");
  const edge = await game.cell("b2").evaluate((cell) => getComputedStyle(cell, "::before").border);
  expect(edge).toBe("1px solid rgb(255, 255, 255)");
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
