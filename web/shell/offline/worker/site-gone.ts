// Tells a site that has been taken down from one that is out of reach. A wrong "gone" costs offline
// play, so every doubt counts for the site.

import { isLoopback } from "../../../foundation/core/loopback";

/** How long a doubtful answer must last, in seconds. A server's restart is shorter. */
export const PATIENCE = 15;

/** Every version of the game's page preloads this file. */
const OUR_PAGE = /assets\/match-[\w-]+\.wasm/;

/**
 * "doubtful" is one answer to every address: a 404 or a page. Another program gives that, but so
 * does a proxy while the game's server is down.
 */
type Verdict = "gone" | "doubtful" | "kept";

export async function isSiteGone(scriptUrl: string, pageUrl: string): Promise<boolean> {
  // Ports are reused on this computer. Anywhere else, a proxy's error may last all night.
  const isLocal = isLoopback(pageUrl);
  for (let seconds = 0; ; seconds++) {
    const verdict = await probe(scriptUrl, pageUrl).catch((): Verdict => "kept");
    if (verdict !== "doubtful" || !isLocal) return verdict === "gone";
    if (seconds === PATIENCE) return true;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

async function probe(scriptUrl: string, pageUrl: string): Promise<Verdict> {
  const script = await fetch(scriptUrl, { cache: "no-cache" });
  if (script.status === 410) return "gone";
  const isPage = script.ok && script.headers.get("content-type")?.includes("html");
  if (script.status !== 404 && !isPage) return "kept";

  const page = await fetch(pageUrl, { cache: "no-store" });
  // With the game's own page there, its files are being replaced.
  if (page.status >= 500 || OUR_PAGE.test(await page.text())) return "kept";
  return script.status === 404 && page.ok ? "gone" : "doubtful";
}
