// The page as a player meets it, by the names that assistive technology is promised.

import { test as base, expect } from "@playwright/test";
import { inAnyLanguage } from "./languages";

export { expect };

export const MATCH_KEY = "tictactoe.match";
export const PREFERENCES_KEY = "tictactoe.preferences";

/** The same server, as another device on a school's network sees it. Only there links have QR codes. */
export const SCHOOL_URL = process.env.GAME_URL?.replace("127.0.0.1", "school.test");

/** Moves for two players, in which the starter wins down the left side, and which draw. */
export const WIN = "a1 b1 a2 b2 a3";
export const DRAW = "b2 a1 c1 a3 a2 c2 b1 b3 c3";

export function saveOf(position, { settings = {}, streak = 0, starter = "one" } = {}) {
  const score = { one: Math.max(streak, 0), two: Math.max(-streak, 0), draws: 0, streak };
  const defaults = { opponent: "computer", level: "medium", mark: "x", first: "me" };
  return JSON.stringify({
    version: 1,
    revision: 1,
    turnId: 1,
    settings: { ...defaults, clock: "off", next: "tap", ...settings },
    table: { position, starter, tossed: false, eased: false, score, scoreBefore: score },
    timer: { began: 0, started: false, timeouts: 0 },
  });
}

export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: inAnyLanguage(({ common }) => common.board.name) });
    this.status = page.getByRole("status");
    this.timer = page.getByRole("timer");
    this.dialog = page.getByRole("dialog");
    this.notice = page.getByRole("alert");
    this.news = page.locator(".announcer");
    this.invite = page.getByRole("textbox", { name: inAnyLanguage(({ online }) => online.link) });
    this.marks = this.board.getByRole("button", { name: /^\w+, [XO]/ });
    this.strikes = page.locator(".board .strike path");
  }

  async open(query = "") {
    await this.page.goto(query.startsWith("http") ? query : `./${query && `?${query}`}`);
    await expect(this.board).toBeVisible();
  }

  /** Opens the page with time standing still, until `wait` moves it on. */
  async openFrozen(query = "") {
    await this.page.clock.install({ time: 1_800_000_000_000 });
    await this.page.clock.pauseAt(1_800_000_600_000);
    await this.open(query);
  }

  async reload() {
    await this.page.reload();
    await expect(this.board).toBeVisible();
  }

  /** Puts text in storage before the first visit only. */
  store(key, text) {
    return this.page.addInitScript(
      ([key, text]) => {
        if (sessionStorage.getItem(key)) return;
        sessionStorage.setItem(key, "stored");
        localStorage.setItem(key, text);
      },
      [key, text],
    );
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Waits until My games has a game. It is written in the background, so a test could leave first. */
  async gameIsKept() {
    const count = async () => {
      const name = "tictactoe.games";
      if (!(await indexedDB.databases()).some((database) => database.name === name)) return 0;
      const resultOf = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await resultOf(indexedDB.open(name));
      return resultOf(database.transaction("games").objectStore("games").count());
    };
    await expect.poll(() => this.page.evaluate(count)).toBeGreaterThan(0);
  }

  cell(name) {
    return this.board.getByRole("button", { name: new RegExp(`^${name},`) });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  card(seat) {
    return this.page.locator(`.card[data-seat="${seat}"]`);
  }

  async play(cells) {
    for (const name of cells.split(" ")) {
      await this.cell(name).click();
      await expect(this.cell(name)).toHaveAccessibleName(/, [XO]/);
    }
  }

  /** Plays the first free cell until the game ends. The clock must be fake, to skip Roboto's pauses. */
  async playToTheEnd() {
    const free = this.board.getByRole("button", { disabled: false }).first();
    const again = this.button("Play again");
    for (;;) {
      await expect(free.or(again).first()).toBeVisible();
      if (await again.isVisible()) return;
      await free.click();
      await this.page.clock.fastForward(500);
    }
  }

  wait(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  /** In frozen time, lets Roboto's pause go by and waits for its mark. */
  async robotoMoves(pause = 500) {
    const count = await this.marks.count();
    await this.wait(pause);
    await expect(this.marks).toHaveCount(count + 1);
  }

  /** "wins-draws-losses", for the first player. */
  async expectScore(score) {
    const counts = this.page.locator(".card-wins, .draws");
    const read = async () => (await counts.allTextContents()).map((text) => /\d+/.exec(text)[0]);
    await expect.poll(async () => (await read()).join("-")).toBe(score);
  }

  radio(group, name) {
    return this.dialog.getByRole("group", { name: group }).getByRole("radio", { name });
  }

  /** Opens the dialog that has this group: the board and the level have their own. */
  async openChoice(group) {
    const openers = {
      Level: this.card("two"),
      Board: this.page.getByRole("button", { name: /^Board:/ }),
    };
    await (openers[group] ?? this.button("Settings")).click();
    await this.dialog.waitFor();
  }

  async choose(group, name) {
    await this.openChoice(group);
    await this.radio(group, name).click();
    await this.page.keyboard.press("Escape");
    await expect(this.dialog).toBeHidden();
  }

  /** Taps the middle of `target`, and again at once, whatever is there by then. */
  async doubleTap(target, { between = () => {}, byTouch = false } = {}) {
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    const point = [x + width / 2, y + height / 2];
    const { touchscreen, mouse } = this.page;
    const tap = () => (byTouch ? touchscreen.tap(...point) : mouse.click(...point));
    await tap();
    await between();
    await this.hurry();
    await tap();
  }

  /** Makes the next tap follow the last one as fast as in a double tap. */
  hurry() {
    return this.page.evaluate(() => {
      window.pauseBeforeTap = 100;
    });
  }

  async rename(seat, name) {
    await this.card(seat).click();
    await this.page.getByRole("textbox").fill(name);
    await this.page.keyboard.press("Enter");
  }

  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  async tabTo(target) {
    while (!(await target.evaluate((element) => element === document.activeElement))) {
      await this.press("Tab");
    }
  }

  /** Taps Online, and gives the room's link. */
  async makeRoom() {
    await this.button("Online").click();
    return this.invite.inputValue();
  }

  /** Headless tabs are never hidden, so this tells the page what a browser would. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }
}

/**
 * Runs in the page. The page tells a double tap by its events' times, and a test clicks faster than
 * any hand, or with the clock frozen. So taps are stamped a second apart, unless `hurry` is called.
 */
function paceTaps() {
  let time = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => time, configurable: true });
  const advance = () => {
    time += window.pauseBeforeTap ?? 1000;
    window.pauseBeforeTap = undefined;
  };
  addEventListener("pointerdown", advance, true);
}

/** Gives a check that fails on a console error, a browser dialog or a request to another origin. */
function watch(context, expectedErrors) {
  const faults = [];
  const origins = new Set();
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (dialog) => faults.push(`dialog: ${dialog.message()}`));
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  return () => {
    expect(faults.filter((fault) => !expectedErrors?.test(fault))).toEqual([]);
    expect([...origins]).toHaveLength(1);
  };
}

export const test = base.extend({
  expectedErrors: [null, { option: true }],
  context: async ({ context }, use) => {
    await context.addInitScript(paceTaps);
    await use(context);
  },
  game: async ({ page, context, expectedErrors }, use) => {
    const check = watch(context, expectedErrors);
    await use(new Game(page));
    check();
  },
  /** Opens a link on another device, which shares nothing with the first. */
  visit: async ({ browser, expectedErrors }, use) => {
    const devices = [];
    await use(async (link, prepare) => {
      const context = await browser.newContext();
      await context.addInitScript(paceTaps);
      devices.push({ context, check: watch(context, expectedErrors) });
      const game = new Game(await context.newPage());
      await prepare?.(game.page);
      await game.page.goto(link);
      return game;
    });
    for (const { context } of devices) await context.close();
    for (const { check } of devices) check();
  },
});
