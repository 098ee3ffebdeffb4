// Covers: web/shell/app web/features/game src/wasm/match_module.cpp
//
// A seeded monkey taps, double-taps, presses keys, goes back and reloads in two windows. No game,
// name, score, star or chosen setting may be lost, and what is shown and said must match the board.

import { readFileSync } from "node:fs";
import { seededRandom, testSeeds } from "../../../tools/harness/seeds";
import { expect, Game, MATCH_KEY, saveOf, test } from "../game";
import { ACTIONS } from "./actions";
import { checkAnnouncements, checkScreen, Model, PROGRESS_KEY, parseStorage } from "./model";
import { prepareWindow, readScreen } from "./probes";

const STEPS = 80;

class Monkey {
  trail = [];
  isOtherVisible = true;

  constructor(windows, seed) {
    [this.window, this.other] = windows;
    this.randomBelow = seededRandom(`monkey ${seed}`);
  }

  pick(items) {
    return items[this.randomBelow(items.length)];
  }

  note(detail) {
    this.trail.push(`${this.trail.pop()}: ${detail}`);
  }

  async readStorage() {
    return parseStorage(await this.window.stored());
  }

  /** The windows are tabs, of which one is hidden, or stand side by side. */
  async changeWindow() {
    [this.window, this.other] = [this.other, this.window];
    this.isOtherVisible = this.pick([true, false]);
    this.note(this.isOtherVisible ? "side by side" : "as a tab");
    await this.other.setHidden(!this.isOtherVisible);
    await this.window.setHidden(false);
    await this.window.page.evaluate(() => dispatchEvent(new Event("focus")));
    return {};
  }

  async act() {
    const column = this.screen && !this.screen.isCovered ? 1 : 2;
    const name = this.pick(
      Object.entries(ACTIONS).flatMap(([name, action]) => Array(action[column]).fill(name)),
    );
    this.trail.push(name);
    const hadCustomBoard = await this.hasCustomBoard();
    const intent = await ACTIONS[name][0](this);
    // A custom board is played however its dialog is left.
    return hadCustomBoard
      ? { ...intent, restarts: true, choices: (intent.choices ?? 0) + 1 }
      : intent;
  }

  async hasCustomBoard() {
    return this.screen?.isCovered && (await this.window.page.locator(".custom-board").count()) > 0;
  }

  /** Waits until both windows show what is stored, and Roboto has made any move that is due. */
  async look() {
    await expect(async () => {
      await this.window.page.locator(".announcer").waitFor({ state: "attached" });
      expect(await this.window.page.locator("progress.loading").count()).toBe(0);
      this.stored = await this.readStorage();
      const screens = await Promise.all(
        [this.window, this.other].map(({ page }) => page.evaluate(readScreen)),
      );
      const hintedAt = this.trail.findLastIndex((step) => step.includes("Hint"));
      if (hintedAt === this.trail.length - 1) this.hintedTurn = this.stored.match.turnId;
      const mayShowHint = this.hintedTurn === this.stored.match.turnId;
      for (const screen of screens) if (screen) checkScreen(screen, this.stored, { mayShowHint });
      expect((await this.readStorage()).save).toBe(this.stored.save);
      [this.screen] = screens;
    }).toPass({ intervals: [20, 50, 100], timeout: 15_000 });
  }

  /** A move that this window has just shown is announced, once. */
  async listen(before) {
    const { screen, stored, window } = this;
    const cell = stored.game.moves.at(-1);
    const isNew =
      screen &&
      !screen.isCovered &&
      /^(move|double move|wait)/.test(this.trail.at(-1)) &&
      cell &&
      cell !== "pass" &&
      stored.match.turnId !== before.match.turnId;
    // The live region itself may have gone on to a sticker by now.
    const soFar = () => window.page.evaluate(() => announced.map(({ text }) => text).join(" "));
    if (isNew) await expect.poll(soFar).toContain(`played ${cell}.`);
    const announced = await window.page.evaluate(() => announced.splice(0));
    if (isNew) {
      expect(announced.filter(({ text }) => text.includes(`played ${cell}.`))).toHaveLength(1);
    }
    const isCurrent = (await this.readStorage()).save === stored.save;
    if (screen && isCurrent) checkAnnouncements(announced, screen, stored);
  }
}

test.use({ hasTouch: true });

for (const seed of testSeeds(2)) {
  test(`the monkey loses nothing, seed ${seed}`, async ({ game, context }) => {
    test.slow();
    const viewport = seed % 2 ? { width: 1024, height: 768 } : { width: 360, height: 640 };
    const windows = [game, new Game(await context.newPage())];
    await game.store(MATCH_KEY, saveOf("3x3/3", { streak: 2, settings: { level: "easy" } }));
    await game.store(PROGRESS_KEY, readFileSync("tests/data/saves/progress-1.json", "utf8"));
    for (const [index, { page }] of windows.entries()) {
      await page.setViewportSize(viewport);
      await page.addInitScript(prepareWindow, 2 * seed + index);
    }
    await game.openFrozen("theme=pastel");
    await windows[1].open();

    const monkey = new Monkey(windows.toReversed(), seed);
    const model = await Model.load();
    await monkey.look();
    try {
      for (let step = 0; step < STEPS; step++) {
        const before = monkey.stored;
        const intent = await monkey.act();
        await monkey.look();
        model.follow(before, intent, monkey.stored);
        await monkey.listen(before);
      }
    } catch (error) {
      error.message += `\n\nAfter ${monkey.trail.length} steps, the last being:\n${monkey.trail.slice(-12).join("\n")}\n${monkey.stored.save}`;
      throw error;
    }
  });
}
