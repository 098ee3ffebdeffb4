// How the page answers a finger when its processor is four times slower.

import type { Browser, CDPSession, Page } from "@playwright/test";
import { PHONE, report, withBrowser } from "./browser";

const MOST_MILLISECONDS = 50;
/** How long a finger rests in an ordinary tap. */
const PRESS_MILLISECONDS = 80;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds. */
  ts: number;
}

/** The page's own thread's share of a trace of `work`. */
async function trace(
  browser: Browser,
  page: Page,
  work: () => Promise<void>,
): Promise<TraceEvent[]> {
  const categories = [
    "devtools.timeline",
    "disabled-by-default-devtools.timeline",
    "blink.user_timing",
  ];
  await browser.startTracing(page, { categories });
  await page.evaluate("performance.mark('traced').name");
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const start = events.find(({ name }) => name === "traced");
  if (!start) throw new Error("The trace does not hold the page's thread.");
  return events.filter(
    ({ pid, tid, ts }) => pid === start.pid && tid === start.tid && ts > start.ts,
  );
}

/** From a finger's lifting to just after the first frame that has one more mark on the board.
 * The browser itself reports each task of over 50 ms. */
const TIME_TAPS = `
  window.taps = [];
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  addEventListener("pointerup", ({ timeStamp }) => {
    const count = () => document.querySelectorAll(".cell[data-mark]:not([data-aimed])").length;
    const before = count();
    requestAnimationFrame(() => {
      if (count() === before) return;
      const record = () => taps.push(performance.now() - timeStamp);
      scheduler.postTask(record, { priority: "user-blocking" });
    });
  }, true);`;

/** The middle of the first free cell, once there is one; null at the end of the game. */
const NEXT_TAP = `new Promise(function look(resolve) {
  const box = document.querySelector('.grid[aria-disabled=false] .cell:not([aria-disabled])')?.getBoundingClientRect();
  if (box) resolve({ x: box.x + box.width / 2, y: box.y + box.height / 2, size: box.width });
  else if (document.querySelector(".again")) resolve(null);
  else setTimeout(look, 200, resolve);
})`;

async function playGame(page: Page, session: CDPSession): Promise<number> {
  for (let moves = 0; ; moves++) {
    const tap = await page.evaluate<{ x: number; y: number; size: number } | null>(NEXT_TAP);
    await page.waitForTimeout(600);
    if (!tap) return moves;
    // Small cells take one tap to aim and one to play.
    for (let taps = tap.size < 32 ? 2 : 1; taps > 0; taps--) {
      const touchPoints = [{ x: tap.x, y: tap.y }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(PRESS_MILLISECONDS);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(300);
    }
  }
}

async function measure(browser: Browser, url: string, name: string, query: string): Promise<void> {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.goto(`${url}?${query}`, { waitUntil: "networkidle" });
  await page.evaluate(TIME_TAPS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const moves = await playGame(page, session);
  await page.waitForTimeout(3500);
  const taps = await page.evaluate<number[]>("taps");
  if (taps.length !== moves)
    throw new Error(`Only ${taps.length} of ${moves} taps showed at once.`);
  const longTasks = await page.evaluate<number[]>("longTasks");
  const slowest = Math.max(...taps);
  const longest = longTasks.length > 0 ? Math.max(...longTasks).toFixed(0) : "under 50";
  const target = `at most ${MOST_MILLISECONDS}`;
  console.log(`${name}: each tap: ${taps.map(Math.round).join(", ")} ms`);
  report(`${name}: slowest tap`, `${slowest.toFixed(0)} ms`, target, slowest <= MOST_MILLISECONDS);
  report(`${name}: longest task`, `${longest} ms`, target, longTasks.length === 0);

  const idle = await trace(browser, page, () => page.waitForTimeout(5000));
  const work = ["TimerFire", "FireAnimationFrame", "UpdateLayoutTree", "Paint"];
  const count = idle.filter((event) => work.includes(event.name)).length;
  report(`${name}: timers and frames in 5 idle seconds`, `${count}`, "none", count === 0);
  await page.close();
}

export function run(): Promise<void> {
  return withBrowser(async (browser, url) => {
    await measure(browser, url, "3x3, Master", "level=master");
    await measure(browser, url, "3x3, two players, clock", "opponent=two&clock=15");
    await measure(browser, url, "15x15, Hard", "board=15x15&level=hard");
  });
}
