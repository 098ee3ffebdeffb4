// A page opened from file://, in any browser that Puppeteer drives.

import puppeteer, { type Browser, type Page } from "puppeteer-core";
import { expect, onTestFinished } from "vitest";
import { findHeadlessChromium, findProgram, QUIET_FLAGS } from "../../tools/harness/chromium";
import { FREE_CELL } from "../../tools/harness/free-cell";

export const PATIENCE = { timeout: 30_000, interval: 50 };

/** Chromium's sandbox does not start as root. */
const ROOT_FLAGS = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

/** Motion is reduced, because animations that are drawn in software slow the tests down. */
export const BROWSERS: Record<string, () => Promise<Browser>> = {
  Chromium: () =>
    puppeteer.launch({
      executablePath: findHeadlessChromium(),
      headless: "shell",
      args: [...QUIET_FLAGS, "--force-prefers-reduced-motion", ...ROOT_FLAGS],
    }),
  Firefox: () =>
    puppeteer.launch({
      browser: "firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
      extraPrefsFirefox: {
        // Puppeteer would let files share one origin, which a player's Firefox does not.
        "security.fileuri.strict_origin_policy": true,
        "ui.prefersReducedMotion": 1,
      },
    }),
};

/** Runs in the page. Not every browser logs these itself. */
function logWhatIsForbidden(): void {
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    console.error(`${violatedDirective} refused ${blockedURI}`),
  );
  // Firefox has none for a file.
  if (!navigator.serviceWorker) return;
  navigator.serviceWorker.register = () => {
    console.error("A service worker was registered");
    return Promise.reject();
  };
}

export class FilePage {
  expectedErrors: RegExp | undefined;

  private constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** With storage of its own. The test fails on any error, and on any request but for the file. */
  static async create(browser: Browser, url: string): Promise<FilePage> {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const game = new FilePage(page, url);
    const faults: string[] = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(String(error)));
    page.on("request", (request) => {
      const [address = ""] = request.url().split("?");
      if (address !== url && !/^(data|blob):/.test(address)) faults.push(`requested ${address}`);
    });
    await page.setViewport({ width: 1280, height: 800 });
    await page.evaluateOnNewDocument(logWhatIsForbidden);
    onTestFinished(async () => {
      await context.close();
      expect(faults.filter((fault) => !game.expectedErrors?.test(fault))).toEqual([]);
    });
    return game;
  }

  async open(query = "lang=en"): Promise<void> {
    // Without a query, going to the same address would be a reload, which keeps the screen.
    await this.page.goto(`${this.url}?${query}`);
    await this.expectSome("html[data-start-up=done]");
  }

  texts(selector: string): Promise<string[]> {
    return this.page.$$eval(selector, (all) => all.map((each) => each.textContent ?? ""));
  }

  async expectSome(selector: string): Promise<void> {
    await expect
      .poll(() => this.texts(selector), { ...PATIENCE, message: selector })
      .not.toEqual([]);
  }

  async expectText(selector: string, text: string): Promise<void> {
    await expect
      .poll(async () => (await this.texts(selector)).join("\n"), PATIENCE)
      .toContain(text);
  }

  /** Clicks as a key would, so the guard against double taps lets it through. */
  async press(selector: string): Promise<void> {
    await this.expectSome(selector);
    await this.page.$eval(selector, (element) => (element as HTMLElement).click());
  }

  pressButton(text: string): Promise<void> {
    return this.press(`button::-p-text(${text})`);
  }

  /** Waits for each turn, and takes these cells. */
  async play(cells: string): Promise<void> {
    for (const cell of cells.split(" ")) {
      await this.press(`${FREE_CELL}[aria-label^="${cell},"]`);
      await this.expectSome(`.cell[aria-label^="${cell},"][data-mark]`);
    }
  }

  /** `decode` fails for a picture that cannot be drawn. */
  async expectPictures(): Promise<void> {
    const widths = await this.page.$$eval("img", (all) =>
      Promise.all(all.map((image) => image.decode().then(() => image.naturalWidth))),
    );
    expect(widths.length).toBeGreaterThan(0);
  }
}
