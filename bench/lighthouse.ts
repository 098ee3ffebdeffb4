// Lighthouse's default: a first visit on a mid-range phone over slow 4G.

import { launch } from "chrome-launcher";
import lighthouse, { type Result } from "lighthouse";
import { findChromium, QUIET_FLAGS } from "../tools/harness/chromium";
import { serveGame } from "../tools/harness/server";
import { report } from "./report";

const TARGETS = { performance: 98, accessibility: 100, "best-practices": 100 };
const RUNS = 3;

export async function run(): Promise<void> {
  // Chromium refuses to start its sandbox as root.
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const chrome = await launch({
    chromePath: findChromium(),
    chromeFlags: ["--headless", ...QUIET_FLAGS, ...asRoot],
  });
  const server = await serveGame();
  try {
    const runs: (Result | undefined)[] = [];
    for (let count = 0; count < RUNS; count++) {
      const options = { port: chrome.port, onlyCategories: Object.keys(TARGETS) };
      runs.push((await lighthouse(server.url, options))?.lhr);
    }
    for (const [category, target] of Object.entries(TARGETS)) {
      const scores = runs.map((result) =>
        Math.round((result?.categories[category]?.score ?? 0) * 100),
      );
      const median = scores.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0;
      report(
        `${category}, median of ${scores.join(", ")}`,
        `${median}`,
        `at least ${target}`,
        median >= target,
      );
    }
  } finally {
    server.stop();
    chrome.kill();
  }
}
