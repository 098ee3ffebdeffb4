// How fast the analysis board answers in the page, and that it comes to rest.

import type { Browser, Page } from "@playwright/test";
import { withBrowser } from "./browser";
import { arenaGames } from "./programs";
import { report } from "./report";

const GAME_LENGTH = 60;
const TRIED_MOVES = 20;

/** Records the page's long tasks, its questions to workers, and how soon lines follow a click. */
const WATCH = `
  Object.assign(window, { longTasks: [], asked: 0, waits: [] });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    asked++;
    postMessage.call(this, message);
  };
  addEventListener("click", ({ target, timeStamp }) => {
    if (!target.closest(".cell")) return;
    requestAnimationFrame(function look() {
      if (document.querySelectorAll(".best-line").length < 3) requestAnimationFrame(look);
      else waits.push(performance.now() - timeStamp);
    });
  }, true);`;

/** The first seeded game of Master against itself that lasts long enough, cut to that length. */
function longGame(): string[] {
  for (let seed = 1; ; seed++) {
    const [game = ""] = arenaGames(
      `master master --games 1 --random-moves 4 --nodes 5000 --seed ${seed}`,
    );
    const moves = game.split(" ").slice(1);
    if (moves.length >= GAME_LENGTH) return moves.slice(0, GAME_LENGTH);
  }
}

async function openPage(browser: Browser): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(WATCH);
  return page;
}

async function measureReview(browser: Browser, link: string): Promise<void> {
  const [times, reviews] = [[] as number[], new Set<string>()];
  for (let round = 0; round < 4; round++) {
    const page = await openPage(browser);
    await page.goto(link);
    await page.locator(".graph-curve").waitFor({ state: "attached" });
    times.push(await page.evaluate(() => performance.now()));
    const graph = await page.locator(".graph-curve").getAttribute("d");
    reviews.add(`${graph} ${await page.locator(".move-list").innerText()}`);
    await page.close();
  }
  const [first = 0, ...later] = times;
  console.log(
    `A new server, which compresses each file at its first request: ${first.toFixed(0)} ms`,
  );
  const slowest = Math.max(...later);
  const what = `From a link to the graph of ${GAME_LENGTH} moves, slowest of 3`;
  report(what, `${slowest.toFixed(0)} ms`, "at most 3000", slowest <= 3000);
  report("Different reviews among them", `${reviews.size}`, "1", reviews.size === 1);
}

async function measureLines(browser: Browser, url: string, moves: string[]): Promise<void> {
  const page = await openPage(browser);
  await page.goto(`${url}?board=15x15`);
  await page.getByRole("button", { name: "Learn" }).click();
  await page.getByRole("button", { name: "Analysis board" }).click();
  await page.locator(".best-line").first().waitFor();
  await page.evaluate("longTasks.length = 0");
  for (const move of moves) {
    // Finding a button by its role would itself be a long task in the page.
    await page.locator(`.cell[aria-label^="${move},"]`).click();
    await page.waitForTimeout(1000);
  }
  const waits = await page.evaluate<number[]>("waits");
  const slowest = Math.max(...waits);
  const what = `Three lines after a move, slowest of ${waits.length}`;
  report(what, `${slowest.toFixed(0)} ms`, "at most 300", slowest <= 300);

  await page.locator('.best-lines[aria-busy="false"]').waitFor();
  const tasks = await page.evaluate<number[]>("longTasks");
  report("Tasks of over 50 ms in the page meanwhile", `${tasks.length}`, "0", tasks.length === 0);
  await page.evaluate("asked = 0");
  await page.waitForTimeout(3000);
  const busy = await page.evaluate<number>(
    "asked + document.getAnimations().filter((a) => a.playState === 'running').length",
  );
  report("Questions and animations once it has stopped", `${busy}`, "0", busy === 0);
}

export function run(): Promise<void> {
  const moves = longGame();
  return withBrowser(async (browser, url) => {
    await measureReview(browser, `${url}?game=15x15/5+${moves.join("+")}`);
    await measureLines(browser, url, moves.slice(0, TRIED_MOVES));
  });
}
