// How the page answers a finger when its processor is four times slower.

import type { Browser, CDPSession, Page } from "@playwright/test";
import { FREE_CELL } from "../tools/harness/free-cell";
import { PHONE, withBrowser } from "./browser";
import { report } from "./report";
import { percentile } from "./server-figures";

/** A game's median tap may take this many times the bare page's. */
const MOST_RATIO = 2;
/** A game that ends sooner is followed by another. */
const MOVES = 12;
/** How long a finger rests in an ordinary tap. */
const PRESS_MILLISECONDS = 80;

const GAMES = {
  "3x3, Master": "level=master",
  "3x3, two players, clock": "opponent=two&clock=15",
  "Vanishing, Hard": "board=vanishing&level=hard",
  "Reverse, Hard": "board=reverse&level=hard",
  "Ultimate, Medium": "board=ultimate&level=medium",
  "15x15, Playmate": "board=15x15&level=playmate",
  "20x20, Playmate": "board=20x20&level=playmate",
};

/** The least that a page can do: a tap writes a letter into a button. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
  <div class="grid" aria-disabled="false" onpointerup="
    this.querySelector('[data-last]')?.removeAttribute('data-last');
    event.target.textContent = event.target.dataset.last = event.target.ariaDisabled = 'X'">
  ${'<button class="cell" style="float: left; width: 30vw; height: 30vw"></button>'.repeat(MOVES)}</div>`;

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

/**
 * From a finger's lifting to just after the first frame that has the new mark on the board, and to
 * just after the first that has the core's answer. The browser itself reports each task of over 50 ms.
 */
const TIME_TAPS = `
  window.taps = [];
  window.answers = [];
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  const recordAfterFrame = (times, since) =>
    scheduler.postTask(() => times.push(performance.now() - since), { priority: "user-blocking" });
  addEventListener("pointerup", ({ timeStamp, target }) => {
    requestAnimationFrame(() => {
      if (target.matches("[data-placed], [data-last]")) recordAfterFrame(taps, timeStamp);
    });
    const answer = new MutationObserver(() => {
      answer.disconnect();
      requestAnimationFrame(() => recordAfterFrame(answers, timeStamp));
    });
    if (target.querySelector(".mark")) answer.observe(target, { attributeFilter: ["data-last"] });
  }, true);`;

/** The middle of the first free cell, once there is one. */
const NEXT_TAP = `new Promise(function look(resolve) {
  const box = document.querySelector('${FREE_CELL}')?.getBoundingClientRect();
  if (box) resolve({ x: box.x + box.width / 2, y: box.y + box.height / 2, size: box.width });
  else setTimeout(look, 200, resolve);
  document.querySelector(".again")?.click();
})`;

async function play(page: Page, session: CDPSession): Promise<void> {
  for (let moves = 0; moves < MOVES; moves++) {
    const tap = await page.evaluate<{ x: number; y: number; size: number }>(NEXT_TAP);
    await page.waitForTimeout(600);
    // Small cells take one tap to aim and one to play.
    for (let taps = tap.size < 48 ? 2 : 1; taps > 0; taps--) {
      const touchPoints = [{ x: tap.x, y: tap.y }];
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(PRESS_MILLISECONDS);
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(300);
    }
  }
}

/** Plays on the page, and gives each tap's time, the shortest first. */
async function timeTaps(page: Page): Promise<number[]> {
  await page.evaluate(TIME_TAPS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await play(page, session);
  const taps = await page.evaluate<number[]>("taps");
  if (taps.length !== MOVES)
    throw new Error(`Only ${taps.length} of ${MOVES} taps showed at once.`);
  return taps.sort((a, b) => a - b);
}

/** Prints all but the ratio, and returns the median tap. */
async function measure(browser: Browser, page: Page, name: string): Promise<number> {
  const taps = await timeTaps(page);
  const median = percentile(taps, 0.5);
  console.log(`${name}: median ${median.toFixed(0)} ms of ${taps.map(Math.round).join(", ")}`);
  const answers = (await page.evaluate<number[]>("answers")).sort((a, b) => a - b);
  console.log(`  The core's answer: median ${percentile(answers, 0.5).toFixed(0)} ms`);

  await page.waitForTimeout(3500);
  const longTasks = await page.evaluate<number[]>("longTasks");
  const longest = longTasks.length > 0 ? Math.max(...longTasks).toFixed(0) : "under 50";
  report("  Longest task", `${longest} ms`, "at most 50", longTasks.length === 0);

  // A clock that is running is not idle.
  if (await page.locator(".clock[data-running]").count()) {
    await page.getByRole("button", { name: "New game" }).click();
    await page.waitForTimeout(1000);
  }
  const idle = await trace(browser, page, () => page.waitForTimeout(5000));
  const work = ["TimerFire", "FireAnimationFrame", "UpdateLayoutTree", "Paint"];
  const count = idle.filter((event) => work.includes(event.name)).length;
  report("  Timers and frames in 5 idle seconds", `${count}`, "none", count === 0);
  return median;
}

async function timeBarePage(browser: Browser): Promise<number[]> {
  const page = await browser.newPage(PHONE);
  await page.setContent(BARE_PAGE);
  return timeTaps(page).finally(() => page.close());
}

export function run(): Promise<void> {
  return withBrowser(async (browser, url) => {
    const bareTaps: number[] = [];
    const medians = new Map<string, number>();
    for (const [name, query] of Object.entries(GAMES)) {
      // Between all the games, because the machine's speed drifts.
      bareTaps.push(...(await timeBarePage(browser)));
      const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
      await page.goto(`${url}?${query}`, { waitUntil: "networkidle" });
      // A new game opens with its rule.
      await page.keyboard.press("Escape");
      // The welcome would leave after the first game, and move the board. A click would leave a
      // mouse on the page, which a phone has not, and Chromium hit-tests it after each layout.
      await page.locator(".welcome .round").tap();
      medians.set(name, await measure(browser, page, name));
      await page.close();
    }

    bareTaps.sort((a, b) => a - b);
    const bare = percentile(bareTaps, 0.5);
    console.log(`Times the bare page's median of ${bare.toFixed(0)} ms:`);
    for (const [name, median] of medians) {
      const ratio = median / bare;
      report(`  ${name}`, ratio.toFixed(1), `at most ${MOST_RATIO}`, ratio <= MOST_RATIO);
    }
  });
}
