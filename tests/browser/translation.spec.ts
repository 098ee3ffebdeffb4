// Covers: web/foundation/ui/translated-text.ts

import { expect, Game, test, WIN } from "./game";

/** Runs in the page. Does what a browser's translator does, into a language of capital letters. */
function translate(insertsFirst) {
  const translateAll = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font")) continue;
      const font = document.createElement("font");
      font.textContent = text.data.toUpperCase();
      if (insertsFirst) text.before(font);
      if (insertsFirst) text.remove();
      else text.replaceWith(font);
    }
  };
  translateAll();
  const everything = { childList: true, characterData: true, subtree: true };
  new MutationObserver(translateAll).observe(document.body, everything);
}

const allText = (page) => page.locator("body").textContent();

for (const insertsFirst of [false, true]) {
  const how = insertsFirst ? "adds and removes" : "replaces";
  test(`a page whose translator ${how} nodes says what a plain one does`, async ({
    game,
    browser,
  }) => {
    const context = await browser.newContext();
    const plain = new Game(await context.newPage());
    for (const each of [game, plain]) await each.openFrozen("opponent=two&clock=5");
    await game.page.evaluate(translate, insertsFirst);
    // Keys, because the second page has no pacing of its taps.
    const press = (name) => (each) =>
      each.page.getByRole("button", { name }).first().press("Enter");
    const steps = [
      press(/^start$/i),
      (each) => each.wait(2000),
      (each) => each.wait(3000),
      press(/^undo$/i),
      ...WIN.split(" ").map((cell) => press(new RegExp(`^${cell},`))),
      press(/^play again$/i),
      press(/^settings$/i),
      (each) => each.press("Escape"),
      (each) => each.card("one").press("Enter"),
      (each) => each.page.getByRole("textbox").press("Enter"),
      (each) => each.page.getByRole("textbox").fill("Mia"),
      (each) => each.press("Enter"),
      press(/^roboto$/i),
    ];
    for (const step of steps) {
      for (const each of [game, plain]) await step(each);
      await expect(async () => {
        expect(await allText(game.page)).toBe((await allText(plain.page)).toUpperCase());
      }).toPass({ timeout: 15_000 });
    }
    await context.close();
  });
}

test("a text that has not changed keeps its translation", async ({ game, page }) => {
  await game.open("opponent=two");
  await page.evaluate(translate, false);
  const font = await page.locator(".actions font").first().elementHandle();
  await game.play("b2 a1");
  await expect(game.status).toHaveText("YOUR TURN, UNICORN");
  expect(await font.evaluate((node) => node.isConnected)).toBe(true);
});
