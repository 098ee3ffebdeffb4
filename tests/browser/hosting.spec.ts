// Covers: web/shell/offline web/state/engine tools/site

import { test as base, expect, Game, MATCH_KEY } from "./game";
import { laterVersion, startStaticHost } from "./static-host";

const test = base.extend({
  hostName: ["127.0.0.1", { option: true }],
  host: async ({ hostName }, use) => {
    const host = await startStaticHost(hostName);
    await use(host);
    host.stop();
  },
});

test.beforeEach(({ page }) => page.clock.install());

test.describe("on plain HTTP, under a sub-path", () => {
  test.use({ hostName: "school.test", serviceWorkers: "allow" });

  test("a whole game plays", async ({ game, host, page }) => {
    await game.open(`${host.url}?level=master`);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await game.playToTheEnd();
    await expect(game.status).toHaveText("Roboto wins!");
    await expect(page).toHaveURL(host.url);
  });

  test("Online has words for a player, and those for the host folded away", async ({
    game,
    host,
  }) => {
    await game.open(host.url);
    await game.button("Online").click();
    await expect(game.status).toContainText("This site has no online play.");
    await expect(game.page.getByText("tictactoe serve")).toBeHidden();
    await game.page.getByText("For this site's owner").click();
    await expect(game.page.getByText("tictactoe serve")).toBeVisible();
    await game.button("Play here").click();
    await game.play("b2");
  });
});

test.describe("when a file fails to load", () => {
  test.use({ expectedErrors: /Failed to (load resource|fetch)/ });

  test("the match's module gets a message and a retry", async ({ game, page }) => {
    await page.route("**/match-*.wasm", (route) => route.abort());
    await page.goto("./?theme=night");
    await expect(game.notice).toContainText("could not be loaded");
    await page.unrouteAll();
    await game.button("Try again").click();
    await game.play("b2");
    await expect(page.locator("html")).toHaveAttribute("data-theme", "night");
  });

  test("the Learn screens leave the game playable, however often tapped", async ({
    game,
    page,
  }) => {
    const asked = new Promise((resolve) => page.route("**/coach-screens-*.js", resolve));
    await game.open();
    await game.button("Learn").dblclick();
    await expect(page.getByRole("progressbar")).toBeVisible();
    await (await asked).abort();
    await expect(game.notice).toContainText("could not be loaded");
    await expect(page.getByRole("progressbar")).toBeHidden();
    await game.play("b2");
  });

  test("a screen whose styles were lost has them at the second try", async ({ game, page }) => {
    await page.route("**/coach-screens-*.css", (route) => route.abort());
    await game.open();
    await game.button("Learn").click();
    await expect(game.notice).toContainText("could not be loaded");
    await page.unrouteAll();
    const styles = page.waitForResponse("**/coach-screens-*.css");
    await game.button("Learn").click();
    expect((await styles).ok()).toBe(true);
    await expect(game.button("Analysis board")).toBeVisible();
  });

  for (const file of ["engine-*.wasm", "engine.worker-*.js"]) {
    test(`${file} gets a message and a retry`, async ({ game, context }) => {
      await context.route(`**/${file}`, (route) => route.fulfill({ status: 503 }));
      await game.open();
      await game.play("b2");
      await expect(game.notice).toHaveText("Roboto could not wake up.");
      await expect(game.status).toHaveText("Roboto could not wake up.");
      await context.unrouteAll();
      await game.button("Try again").click();
      await expect(game.marks).toHaveCount(2);
      await expect(game.notice).toBeHidden();
    });
  }
});

test.describe("after one visit", () => {
  test.use({
    serviceWorkers: "allow",
    expectedErrors: /fetching the script|unsupported MIME type|WebSocket connection/,
  });

  const visit = async (game, host) => {
    await game.open(host.url);
    await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  };
  const fetchUpdate = (page) =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state === "installing") {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      }
      return installing.state;
    });
  const html = (game) => game.page.locator("html");

  test("a game plays offline, in a theme not yet opened", async ({ game, host, page }) => {
    await visit(game, host);
    host.stop();
    await game.open(`${host.url}?theme=garden&pieces=characters`);
    await game.playToTheEnd();
    expect(
      await page.evaluate(async () => (await document.fonts.load('1em "Baloo 2"')).length),
    ).toBe(1);
  });

  test("a language that was not yet used opens offline", async ({ game, host, page }) => {
    await visit(game, host);
    host.stop();
    await game.open(`${host.url}?lang=pt`);
    await expect(game.status).toHaveText("Sua vez");
    await game.button("Aprender").click();
    await expect(page.getByText("Três em linha")).toBeVisible();
  });

  test("the site can be installed", async ({ game, page, context }) => {
    await game.open();
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { display, icons } = JSON.parse(data);
    expect(display).toBe("standalone");
    for (const { src, sizes } of icons) {
      const png = await (await page.request.get(src)).body();
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    }
    expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  });

  test("a new version waits for the game's end, then runs whole offline", async ({
    game,
    host,
  }) => {
    await visit(game, host);
    await game.play("b2");
    host.files = laterVersion(host.files);
    expect(await fetchUpdate(game.page)).toBe("installed");
    host.stop();

    await game.reload();
    await game.playToTheEnd();
    await expect(html(game)).not.toHaveAttribute("data-version");
    await game.setHidden(true);
    await expect(html(game)).toHaveAttribute("data-version", "later");
    await game.button("Play again").click();
    await game.playToTheEnd();
  });

  test("a new version does not take the old one from another tab", async ({ game, host }) => {
    await visit(game, host);
    const second = new Game(await game.page.context().newPage());
    await second.open(host.url);
    host.files = laterVersion(host.files);
    await fetchUpdate(game.page);
    await game.setHidden(true);
    await second.playToTheEnd();
    await expect(html(second)).not.toHaveAttribute("data-version");
  });

  test("a new version waits outside a room, and the cache hides no server", async ({
    game,
    host,
  }) => {
    await visit(game, host);
    host.files = laterVersion(host.files);
    await fetchUpdate(game.page);
    host.files.set("api/v1/service.json", '{"rooms":true}');
    await Promise.all([game.page.waitForEvent("websocket"), game.button("Online").click()]);
    await game.setHidden(true);
    await game.setHidden(false);
    await expect(game.status).toContainText("does not let this page in");
    await expect(html(game)).not.toHaveAttribute("data-version");
  });

  const isRegistered = (page) =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));

  test("another site in the game's place shows from the second load on", async ({
    game,
    host,
    page,
  }) => {
    await visit(game, host);
    await game.play("b2");
    host.files = new Map([["index.html", '<link rel="icon" href="data:,"><h1>Another site</h1>']]);
    await page.reload();
    await expect.poll(() => isRegistered(page)).toBe(false);
    await expect(game.board).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Another site");
    expect((await game.stored())[MATCH_KEY]).toContain("b2");
  });

  test("a proxy's errors leave the game playable offline", async ({ game, host, page }) => {
    await visit(game, host);
    host.files = new Map();
    for (const status of [404, 502, 200]) {
      host.fallback = { status, body: "Back soon" };
      await game.reload();
    }
    host.stop();
    await game.reload();
    await game.playToTheEnd();
    expect(await isRegistered(page)).toBe(true);
  });

  test("a half-deployed version never runs", async ({ game, host }) => {
    await visit(game, host);
    host.files = laterVersion(host.files);
    const script = [...host.files.keys()].find((name) => /^assets\/index-.*\.js$/.test(name));
    expect(host.files.delete(script)).toBe(true);
    expect(await fetchUpdate(game.page)).toBe("redundant");
    host.stop();
    await game.reload();
    await game.playToTheEnd();
    await expect(html(game)).not.toHaveAttribute("data-version");
  });
});
