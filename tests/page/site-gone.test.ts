// Covers: web/shell/offline

import { afterEach, expect, test, vi } from "vitest";
import { isSiteGone, PATIENCE } from "../../web/shell/offline/worker/site-gone";

const html =
  (status: number, body = "Something else") =>
  () =>
    new Response(body, { status, headers: { "content-type": "text/html" } });
const ourScript = () => new Response("", { headers: { "content-type": "text/javascript" } });
const ourPage = html(200, '<link rel="preload" href="./assets/match-Ab_1.wasm">');
const noNetwork = () => Promise.reject(new TypeError("Failed to fetch"));

/** The verdict when the host answers like this for some seconds, and then serves the game again. */
async function verdict(site: string, script, page, seconds = Infinity): Promise<boolean> {
  vi.useFakeTimers();
  const end = Date.now() + seconds * 1000;
  vi.stubGlobal("fetch", async (url: string) => {
    const answers = Date.now() < end ? [script, page] : [ourScript, ourPage];
    return answers[url === site ? 1 : 0]();
  });
  const result = isSiteGone(`${site}service-worker.js`, site);
  await vi.runAllTimersAsync();
  return result;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.for([
  ["the game", ourScript, ourPage, false, false],
  ["no network", noNetwork, noNetwork, false, false],
  ["a proxy's 502", html(502), html(502), false, false],
  ["a filter's 403", html(403), html(403), false, false],
  ["a half-copied new version", html(404), ourPage, false, false],
  ["a lost script and a failing page", html(404), html(503), false, false],
  ["another site", html(404), html(200), true, true],
  ["410 Gone", html(410), html(410), true, true],
  ["404 for everything", html(404), html(404), true, false],
  ["one page for everything", html(200), html(200), true, false],
] as const)("%s", async ([, script, page, isGoneLocally, isGoneElsewhere]) => {
  expect(await verdict("http://localhost:8080/", script, page)).toBe(isGoneLocally);
  expect(await verdict("https://school.test/game/", script, page)).toBe(isGoneElsewhere);
});

test.for([404, 200])("a local proxy's %i during a restart is waited out", async (status) => {
  const proxy = html(status);
  expect(await verdict("http://127.0.0.1:8080/", proxy, proxy, PATIENCE - 1)).toBe(false);
});
