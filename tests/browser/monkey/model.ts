// What must hold after each of the monkey's actions. It reads games by itself, and uses the core
// only to try the way back that a player has: choosing an opponent and pressing Undo.

import { readFileSync } from "node:fs";
import { instantiate } from "../../../web/foundation/core/module";
import { expect, MATCH_KEY, PREFERENCES_KEY } from "../game";
import { readGame } from "./referee";

export const PROGRESS_KEY = "tictactoe.progress";

export function parseStorage(storage) {
  const match = JSON.parse(storage[MATCH_KEY]);
  const { version, welcomed, gamesSeen, names, ...preferences } = JSON.parse(
    storage[PREFERENCES_KEY],
  );
  const { stars } = JSON.parse(storage[PROGRESS_KEY]);
  const game = readGame(match.table);
  const choices = { ...match.settings, ...preferences, board: game.board };
  return { save: storage[MATCH_KEY], match, game, choices, names, stars };
}

const continues = (earlier, later) => `${later} `.startsWith(`${earlier} `);
const withoutIsolates = (text) => text.replace(/[\u2066-\u2069]/g, "");

/** The board, the score, the names and the status are those of what is stored. */
export function checkScreen(screen, { game, match, names }, { mayShowHint }) {
  expect(screen.cellCount).toBe(game.cellCount);
  expect(screen.marks).toEqual(game.marks);
  expect(screen.points).toEqual(game.points);
  if (names.one) expect(screen.names[0]).toBe(names.one);

  const status = withoutIsolates(screen.status);
  // The board's answer to a tap that did not play stands in for the turn.
  if (!game.isOver && /^(Tap again|That (cell|board) is|Play in )/.test(status)) return;
  const nameOf = (seat) => screen.names[seat === "one" ? 0 : 1];
  const mover = nameOf(game.seatOfMove(game.moves.length));
  const isRobotos = match.settings.opponent === "computer" && mover === "Roboto";
  if (game.winner) expect(status).toMatch(new RegExp(`(^|\\. )${nameOf(game.winner)} wins?!$`));
  else if (game.isOver) expect(status).toMatch(/It's a draw!$/);
  else if (game.awaitsStart) expect(status).toBe("Tap Start to flip the coin.");
  else if (isRobotos) expect(status).toMatch(/Roboto (is thinking…|starts!)$/);
  else if (status.startsWith("Paused")) expect(match.timer.timeouts).toBe(2);
  else if (!mayShowHint) {
    const name = mover === "You" ? "" : `, ${mover}`;
    expect(status).toMatch(new RegExp(`(Your turn${name}|: ${mover} starts?!)$`, "i"));
  }
  if (status.startsWith("Time is up") && game.isStandard) expect(game.moves.at(-1)).toBe("pass");
}

/** Each announcement is made where it can be heard, and the latest is true of the board. */
export function checkAnnouncements(announced, screen, { game }) {
  expect(announced.filter(({ isCovered }) => isCovered)).toEqual([]);
  const text = withoutIsolates(announced.at(-1)?.text ?? "");
  // An announcement that waited behind the name's dialog has the first player's earlier name.
  const seatOf = (name) => (name === screen.names[1] ? "two" : "one");
  for (const [, name, cell] of text.matchAll(/(\w[\w ]*) played ([a-z]\d+)\./g)) {
    const seat = game.seatOfMove(game.moves.lastIndexOf(cell));
    expect([game.moves.includes(cell), seat], text).toEqual([true, seatOf(name)]);
  }
  const [, mark] = / plays? ([XO])\./.exec(text) ?? [];
  if (mark) expect(mark, text).toBe(game.markOf("one"));
  const [, starter] = /\. (\w[\w ]*?) starts?\./.exec(text) ?? [];
  if (starter) expect(seatOf(starter), text).toBe(game.seatOfMove(0));
}

/** Follows what the player has made and chosen, and checks that none of it is lost. */
export class Model {
  #core;
  /** By opponent: the game as the player's latest move, or undo of a move, left it. */
  #wanted = {};

  static async load() {
    const model = new Model();
    model.#core = await instantiate(readFileSync("build/wasm/match.wasm"));
    return model;
  }

  /**
   * `intent` says what the action was meant to do: `plays` a cell, `undoes`, `restarts` the game,
   * may change `choices` (how many), or gives `names`.
   */
  follow(before, intent, after) {
    this.#checkChoices(before, intent, after);
    this.#checkGame(before, intent, after);
    expect(after.names).toEqual({ ...before.names, ...intent.names });
    for (const [lesson, count] of Object.entries(before.stars)) {
      expect(after.stars[lesson]).toBeGreaterThanOrEqual(count);
    }

    const { opponent, level } = after.match.settings;
    const hasMoved =
      intent.plays && !before.game.marks[intent.plays] && after.game.marks[intent.plays];
    const hasTakenBack = intent.undoes && !before.match.discarded;
    if (hasMoved || hasTakenBack)
      this.#wanted[opponent] = {
        ...ownPartOf(after.game, opponent),
        level,
        board: after.game.board,
      };
    for (const [against, game] of Object.entries(this.#wanted)) {
      expect(this.#canRecall(after.save, against, game), `${game.position} is lost`).toBe(true);
    }
  }

  #checkChoices(before, { choices = 0, value }, after) {
    const changed = Object.keys(after.choices).filter(
      (key) => JSON.stringify(after.choices[key]) !== JSON.stringify(before.choices[key]),
    );
    expect(changed.length, `changed: ${changed}`).toBeLessThanOrEqual(choices);
    if (value) expect(JSON.stringify(after.choices)).toContain(`"${value}"`);
  }

  /** Unless the player asked for something else, marks are only added. */
  #checkGame(before, { plays, undoes, restarts }, after) {
    const startsByItself = before.match.settings.next === "auto";
    if (undoes || restarts || startsByItself) return;
    expect(continues(before.game.position, after.game.position), after.game.position).toBe(true);
    const isPersons = (index) =>
      after.match.settings.opponent === "two" || after.game.seatOfMove(index) === "one";
    const added = after.game.moves.filter(
      (cell, index) => index >= before.game.moves.length && isPersons(index) && cell !== "pass",
    );
    // In the other games, a turn that runs out is played at random.
    const mayBeRandom = !after.game.isStandard && before.match.settings.clock !== "off";
    if (!mayBeRandom) expect(added.filter((cell) => cell !== plays)).toEqual([]);
  }

  #canRecall(stored, opponent, wanted) {
    let save = stored;
    const after = (command) => this.#core({ save, command, now: 0, seed: 1, actor: "local" }).save;
    const { level, board } = wanted;
    for (let presses = 0; presses < 5; presses++) {
      save = after({ type: "configure", opponent });
      const { position } = readGame(JSON.parse(save).table);
      // Each level and game has a score of its own.
      const { points } = readGame(JSON.parse(after({ type: "configure", level, board })).table);
      const hasPoints = wanted.points.every((count, index) => points[index] >= count);
      if (hasPoints && (!wanted.position || continues(wanted.position, position))) return true;
      save = after({ type: "undo" });
    }
    return false;
  }
}

/** A game in which no person has a mark may be replaced, and only its score must stay. */
function ownPartOf(game, opponent) {
  const hasOwnMark = Object.values(game.marks).some(
    (mark) => opponent === "two" || mark === game.markOf("one"),
  );
  return { points: game.points, position: hasOwnMark ? game.position : "" };
}
