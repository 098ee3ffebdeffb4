// Covers: web/shell/app web/index.html tools/site/splash.ts
//
// Whatever fails in start-up, the splash gives way to a message that names the cause.

import { expect, PREFERENCES_KEY, test } from "./game";

const TOO_OLD = /^This browser is too old/;
const NOT_LOADED = /^The game could not be loaded/;
const MODULE = "**/index-*.js";
const WASM = "**/match-*.wasm";

test.use({ expectedErrors: /^/ });

const answer = (url, contentType, body) => (page) =>
  page.route(url, (route) => route.fulfill({ contentType, body }));
const script = (code) => (page) => page.addInitScript(code);
const withoutWebAssembly = script("delete window.WebAssembly");

const FAILURES = [
  ["no WebAssembly", withoutWebAssembly, TOO_OLD],
  ["Safari 15.3", script("delete window.HTMLDialogElement; delete Array.prototype.at"), TOO_OLD],
  ["unknown syntax", answer(MODULE, "text/javascript", "class A { static # }"), TOO_OLD],
  ["unknown WebAssembly", answer(WASM, "application/wasm", "\0asm\x02\0\0\0"), TOO_OLD],
  ["a lost script", (page) => page.route(MODULE, (route) => route.abort()), NOT_LOADED],
  ["a Wi-Fi login page", answer(WASM, "text/html", "<p>Log in"), NOT_LOADED],
  ["an error as the script loads", script("delete window.matchMedia"), NOT_LOADED],
  ["an error before the first render", script("delete window.URL"), NOT_LOADED],
  ["an error in the first render", script("document.createElementNS = null"), NOT_LOADED],
];

for (const [cause, arrange, message] of FAILURES) {
  test(`${cause} gets a message`, async ({ game, page }) => {
    await arrange(page);
    await page.goto("./", { waitUntil: "networkidle" });
    await expect(game.notice).toHaveText(message);
    await expect(game.board).toBeHidden();
  });
}

test("the message is in the language of the browser, the settings or the link", async ({
  game,
  page,
}) => {
  await withoutWebAssembly(page);
  await page.addInitScript(
    'Object.defineProperty(navigator, "languages", { value: ["fi", "et-EE"] })',
  );
  await page.goto("./");
  await expect(game.notice).toHaveText(/^See brauser on mängu jaoks liiga vana/);
  await expect(page.getByRole("heading")).toHaveText("Trips-traps-trull");

  await page.evaluate((key) => localStorage.setItem(key, '{"language":"en"}'), PREFERENCES_KEY);
  // The module would put the damaged preferences aside. An old browser cannot run it.
  await answer(MODULE, "text/javascript", "")(page);
  await page.reload();
  await expect(game.notice).toHaveText(TOO_OLD);
  await page.goto("./?lang=et");
  await expect(game.notice).toHaveText(/^See brauser/);
});

test("a stalled load says so after a while, and still ends in a game", async ({ game, page }) => {
  await page.route("**/splash-*.js", (route) => route.abort());
  const stalled = new Promise((resolve) => page.route(WASM, resolve));
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading")).toBeVisible();
  await expect(game.notice).toBeHidden();
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.currentTime = 30_000;
  });
  await expect(game.notice).toHaveText(/The game could not be loaded/);
  await (await stalled).continue();
  await game.play("b2");
  await expect(game.notice).toBeHidden();
});

test("an error after start-up leaves the game alone", async ({ game, page }) => {
  await game.open();
  await page.evaluate(() => reportError(new SyntaxError()));
  await game.play("b2");
  await expect(game.notice).toBeHidden();
});
