// Covers: web/state/i18n web/state/preferences web/state/themes web/shell/app web/features/settings

import { LANGUAGE_NAMES } from "../../web/state/preferences/languages";
import { expect, test } from "./game";
import { LANGUAGES, TEXTS } from "./languages";
import { THEMES } from "./themes";

const TRANSLATION = new RegExp(`/assets/(${LANGUAGES.join("|")})-[^/]+\\.js$`);

/** The languages whose words the page asks for, from now on. */
function fetchedBy(page) {
  const fetched = [];
  page.on("request", (request) =>
    fetched.push(...(TRANSLATION.exec(request.url())?.slice(1) ?? [])),
  );
  return fetched;
}

const choose = (game, name) => game.dialog.getByRole("radio", { name }).click();

for (const [locale, language, title, turn] of [
  ["es-MX", "es", "Tres en raya", "Te toca"],
  ["fr-CA", "fr", "Morpion", "À toi de jouer"],
  ["de-CH", "de", "Tic Tac Toe", "Du bist dran"],
  ["pt-PT", "pt", "Jogo da velha", "Sua vez"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test("gets its language, and fetches no other", async ({ game, page }) => {
      const fetched = fetchedBy(page);
      await game.open();
      await expect(game.status).toHaveText(turn);
      await expect(page).toHaveTitle(title);
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      expect(fetched).toEqual([language]);
    });
  });
}

test.describe("in a Spanish browser", () => {
  test.use({ locale: "es-ES" });

  test("a link's language wins, then a chosen one, and each is kept", async ({ game, page }) => {
    const fetched = fetchedBy(page);
    await game.open("lang=en");
    await game.reload();
    await game.button("Settings").click();
    await expect(game.radio("Language", "English")).toBeChecked();
    expect(fetched).toEqual([]);
    await choose(game, "Deutsch");
    await expect(game.radio("Sprache", "Deutsch")).toBeChecked();
    await page.keyboard.press("Escape");
    await game.reload();
    await expect(game.status).toHaveText("Du bist dran");
    expect(new Set(fetched)).toEqual(new Set(["de"]));
  });
});

test("a language that arrives late does not replace a later choice", async ({ game, page }) => {
  const held = new Promise((resolve) => page.route("**/assets/fr-*.js", resolve));
  await game.open();
  await game.button("Settings").click();
  await choose(game, "Français");
  await choose(game, "Español");
  await expect(page).toHaveTitle("Tres en raya");
  const french = await held;
  await french.continue();
  await page.evaluate((url) => import(url).then(() => null), french.request().url());
  await expect(page).toHaveTitle("Tres en raya");
});

test.describe("when a language cannot be fetched", () => {
  test.use({ expectedErrors: /Failed to load/ });

  test("the game plays in English, says so, and a reload tries again", async ({ game, page }) => {
    await page.route(TRANSLATION, (route) => route.abort());
    await game.open("lang=es");
    await expect(game.notice).toContainText("That language could not be loaded");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await game.play("b2");
    await page.unroute(TRANSLATION);
    await game.reload();
    await expect(page).toHaveTitle("Tres en raya");
  });
});

/** Every text, and the source of every function that makes one. */
const sourceOf = (texts) =>
  typeof texts === "object" ? Object.values(texts).map(sourceOf).join(" ") : String(texts);

test("each theme's own fonts draw every letter of every language", async ({ game, page }) => {
  const source = sourceOf([TEXTS, LANGUAGE_NAMES]).replace(/\\(u\w{4}|x\w\w)/g, (code) =>
    String.fromCharCode(parseInt(code.slice(2), 16)),
  );
  const letters = [...new Set(source + source.toUpperCase())].join("");
  expect(letters).toMatch(/(?=.*ñ)(?=.*ß)(?=.*¿)(?=.*Ç)(?=.*õ)/s);

  await game.open();
  await page.evaluate(() =>
    Promise.all([...document.fonts].map((font) => font.load())).then(() => null),
  );
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const { root } = await session.send("DOM.getDocument");
  for (const selector of [".status", ".title-words"]) {
    await page.locator(selector).evaluate((node, text) => node.replaceChildren(text), letters);
    const { nodeId } = await session.send("DOM.querySelector", { nodeId: root.nodeId, selector });
    for (const theme of THEMES) {
      await page.locator("html").evaluate((html, name) => {
        html.dataset.theme = name;
        return html.offsetWidth;
      }, theme);
      const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
      expect(fonts).not.toEqual([]);
      expect
        .soft(
          fonts.filter((font) => !font.isCustomFont),
          `${selector} in ${theme}`,
        )
        .toEqual([]);
    }
  }
});
