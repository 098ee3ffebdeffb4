// Bytes on the wire from `tictactoe serve`, compressed as a browser asks.

import { readdirSync, statSync } from "node:fs";
import { PHONE, withBrowser } from "./browser";
import { report } from "./report";

/** 150 KB, and the 33 KB of Ultimate's weights, which have an allowance of their own. */
const ENGINE_KILOBYTES = 150 + 33;

function reportSize(what: string, bytes: number, most: number): void {
  report(what, `${(bytes / 1000).toFixed(1)} KB`, `at most ${most}`, bytes <= most * 1000);
}

export function run(): Promise<void> {
  return withBrowser(async (browser, url) => {
    for (const colorScheme of ["light", "dark"] as const) {
      const page = await browser.newPage({ ...PHONE, colorScheme, serviceWorkers: "block" });
      await page.goto(url, { waitUntil: "networkidle" });
      // All that the first screen shows, headers too. The engine comes after it is playable.
      const bytes = await page.evaluate(() =>
        performance
          .getEntries()
          .filter((entry) => entry instanceof PerformanceResourceTiming)
          .filter(({ name }) => !/\/engine[.-]/.test(name))
          .reduce((sum, { transferSize }) => sum + transferSize, 0),
      );
      reportSize(`Before the first move, on a ${colorScheme} system`, bytes, 75);
      await page.close();
    }

    const files = readdirSync("dist", { recursive: true, encoding: "utf8" });
    let total = 0;
    for (const file of files.filter((name) => statSync(`dist/${name}`).isFile())) {
      const response = await fetch(url + file, { headers: { "accept-encoding": "br" } });
      await response.arrayBuffer();
      const bytes = Number(response.headers.get("content-length"));
      const engine = /^assets\/engine-(simd-)?.*\.wasm$/.exec(file);
      if (engine)
        reportSize(
          `The engine and coach, ${engine[1] ? "with" : "without"} SIMD`,
          bytes,
          ENGINE_KILOBYTES,
        );
      // A browser keeps only one of the two.
      if (!engine || engine[1]) total += bytes;
    }
    reportSize("Everything, for offline play", total, 900);
  });
}
