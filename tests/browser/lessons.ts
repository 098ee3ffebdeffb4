import { FREE_CELL } from "../../tools/harness/free-cell";
import { expect } from "./game";

export const PUZZLES_KEY = "tictactoe.puzzles";

/** The stored record of a lesson in which `count` puzzles are solved, the guided one included. */
export function savedLesson(lesson, count) {
  const solved = Array.from({ length: count }, (_, round) => ({
    position: "3x3/3",
    wasUnaided: round > 0,
  }));
  const run = { seed: 1, solved, help: "none", followUp: null };
  return JSON.stringify({ version: 1, runs: { [lesson]: run }, sheets: [], shownSheet: 0 });
}

export const lessonButton = (game, name) =>
  game.page.getByRole("list").getByRole("button", { name: new RegExp(`^${name} ?,`) });
export const boardOf = (game) => game.board.ariaSnapshot();

/** Keeps each puzzle as the engine sends it, so that a test can answer without the hand. */
export function overhearPuzzles() {
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        if (data?.answers) window.puzzle = data;
        if (data?.puzzle) window.puzzle = data.puzzle;
        if (data?.next) window.puzzle = data.next;
      });
    }
  };
}

/** Lets frozen time pass until there is something to tap. */
export async function awaitTurn(game) {
  const tappable = game.page.locator(`${FREE_CELL}, .actions .primary`);
  const step = async () => {
    if ((await tappable.count()) > 0) return true;
    await game.wait(900);
    return false;
  };
  await expect.poll(step, { intervals: [10], timeout: 60_000 }).toBe(true);
}

/** Taps whatever the hand points at, or else a right answer, until the lesson's end. */
export async function finishLesson(game) {
  const { page } = game;
  const pointedAt = page.locator("button:has(.hand)");
  for (await awaitTurn(game); !(await page.locator(".reward").count()); await awaitTurn(game)) {
    if (await game.dialog.count()) await game.dialog.locator(".button:has(.hand)").click();
    else if (await pointedAt.count()) await pointedAt.click();
    else await game.cell(await page.evaluate(() => puzzle.answers.at(-1))).click();
  }
}
