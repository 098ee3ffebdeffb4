// Covers: web
//
// A whole game in the engines that Playwright cannot drive as Debian packages them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { chromium } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { findChromium, findProgram, QUIET_FLAGS } from "../../tools/harness/chromium";
import { serveGame } from "../../tools/harness/server";

const server = await serveGame();
afterAll(() => server.stop());

const PATIENCE = { timeout: 60_000, interval: 100 };

/** Each driver gives `open(url)`, `click(selector)`, `pressRight()` and `evaluate(expression)`. */
const drivers = {
  async Firefox() {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
      timeout: PATIENCE.timeout,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    return {
      open: (url) => page.goto(url),
      click: (selector) => page.click(selector),
      pressRight: () => page.keyboard.press("ArrowRight"),
      evaluate: (expression) => page.evaluate(expression),
    };
  },

  async WebKit() {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");

    const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
    onTestFinished(() => void driver.kill());
    const call = async (path, body, method = "POST") => {
      const url = `http://127.0.0.1:${port}/session${path}`;
      const response = await fetch(url, { method, body: body && JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
      return value;
    };
    await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), PATIENCE);
    const { sessionId } = await call("", { capabilities: {} });
    onTestFinished(() => call(`/${sessionId}`, undefined, "DELETE"));
    return {
      open: (url) => call(`/${sessionId}/url`, { url }),
      async click(value) {
        const found = await call(`/${sessionId}/element`, { using: "css selector", value });
        await call(`/${sessionId}/element/${Object.values(found)[0]}/click`, {});
      },
      pressRight() {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: "\ue014" }));
        return call(`/${sessionId}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
      },
      evaluate: (script) =>
        call(`/${sessionId}/execute/sync`, { script: `return ${script}`, args: [] }),
    };
  },
};

test.each(Object.keys(drivers))(
  "a whole game in %s against Roboto, and one online",
  { timeout: 180_000 },
  async (name) => {
    const page = await drivers[name]();
    const textOf = (selector) =>
      page.evaluate(`document.querySelector('${selector}')?.textContent`);
    const expectStatus = (text) => expect.poll(() => textOf("[role=status]"), PATIENCE).toBe(text);
    const cell = (at) => `[aria-label^="${at},"]`;

    await page.open(`${server.url}?level=master&lang=en`);
    await expectStatus("Your turn");
    // Master's replies to these are forced: b2, then c1, then the win.
    for (const at of ["a1", "b1"]) {
      await page.click(cell(at));
      await expectStatus("Your turn");
    }
    await page.click(cell("c3"));
    await expectStatus("Roboto wins!");
    const box = await page.evaluate(
      `document.querySelector('.cell').getBoundingClientRect().toJSON()`,
    );
    expect(box.width).toBeGreaterThan(90);
    expect(box.height).toBeCloseTo(box.width, 0);

    await page.open(server.url);
    await expectStatus("Roboto wins!");
    await page.click(".actions button:nth-child(2)");
    await expectStatus("Here the game turned: you had a better move.");

    await page.open(`${server.url}?opponent=two`);
    await expectStatus("Your turn, Unicorn");
    // An arrow key shows the focus, also after a click.
    await page.click(cell("b2"));
    await page.pressRight();
    const ringed = () => page.evaluate(`document.querySelector(":focus-visible")?.ariaLabel`);
    await expect.poll(ringed, PATIENCE).toBe("c2, empty");

    await page.click(".mode:nth-child(3)");
    await expectStatus("Waiting for a friend…");
    const link = await page.evaluate("location.href");
    const args = QUIET_FLAGS;
    const other = await chromium.launch({ executablePath: findChromium(), args });
    onTestFinished(() => other.close());
    const friend = await other.newPage();
    await friend.goto(link);
    await friend.getByRole("button", { name: "Join" }).click();
    for (const [mine, theirs] of [
      ["a1", "b1"],
      ["a2", "b2"],
    ]) {
      await expectStatus("Your turn");
      await page.click(cell(mine));
      await expectStatus("Dragon is thinking…");
      await friend.click(cell(theirs));
    }
    await page.open(link);
    await expectStatus("Your turn");
    await page.click(cell("a3"));
    await expectStatus("You win!");
  },
);
