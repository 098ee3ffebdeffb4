import { type Browser, chromium } from "@playwright/test";
import { findChromium, QUIET_FLAGS } from "../tools/harness/chromium";
import { serveGame } from "../tools/harness/server";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Runs `work` with Chromium and the address of the real server, and then stops both. */
export async function withBrowser(
  work: (browser: Browser, url: string) => Promise<void>,
  flags: string[] = [],
): Promise<void> {
  const server = await serveGame();
  try {
    const args = [...QUIET_FLAGS, ...flags];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    await work(browser, server.url).finally(() => browser.close());
  } finally {
    server.stop();
  }
}
