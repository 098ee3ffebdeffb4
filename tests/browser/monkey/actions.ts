// What the monkey does. Each action gives its intent, for the model to judge the result by.

import { LANGUAGE_NAMES } from "../../../web/state/preferences/languages";
import { expect } from "../game";
import { reachControl, readControls } from "./probes";

const ANY = Number.POSITIVE_INFINITY;

const OTHER_LANGUAGES = Object.values(LANGUAGE_NAMES)
  .filter((name) => name !== LANGUAGE_NAMES.en)
  .join("|");

/**
 * These lead away from the game on this device, change the words that the model reads, or clear
 * what it watches on purpose. Little ones has a monkey of its own.
 */
const AVOIDED = new RegExp(
  `^(Online|${OTHER_LANGUAGES}|Licences|Copy|Print|Remove name|Next child|Little ones)`,
);

const LINKS = [
  "board=4x4/3",
  "board=3x3&mark=o&first=x",
  "board=vanishing",
  "board=ultimate",
  "opponent=two&next=auto",
  "opponent=computer&level=easy&clock=5",
  "first=coin&mark=random&clock=off",
  "first=me&clock=off&next=tap&theme=night",
];

/** What pressing this control may change. */
function intentOf({ kind, name, value, isPreset }, { screen, stored }) {
  if (!screen) return { choices: name === "Sound" ? 1 : 0 };
  if (kind === "cell") return { plays: name.split(",")[0] };
  if (kind === "radio") return { restarts: true, choices: 1, value: value !== "custom" && value };
  if (kind === "switch" || name === "Sound") return { choices: 1 };
  if (isPreset) return { restarts: true, choices: ANY };
  if (name === "Undo") return { undoes: true, choices: stored.match.discarded ? ANY : 0 };
  // The other opponent's game may be on another board.
  if (/^(Roboto|Two players)$/.test(name)) return { restarts: true, choices: 2 };
  if (/^Try \w+\?$/.test(name)) return { restarts: true, choices: 1 };
  return { restarts: /^(New game|Play again|Reset|Start)$/.test(name) };
}

async function tap(monkey, { isDouble = false, wants = () => true } = {}) {
  const { page } = monkey.window;
  const { controls } = await page.evaluate(readControls);
  const usable = controls.filter((control) => !AVOIDED.test(control.name) && wants(control));
  if (usable.length === 0) return {};
  const control = monkey.pick(usable);
  const point = await page.evaluate(reachControl, controls.indexOf(control));
  if (!point) return {};
  monkey.note(control.name);
  await page.touchscreen.tap(...point);
  if (isDouble) {
    await monkey.window.hurry();
    await page.touchscreen.tap(...point);
  }
  // A piece is shown a frame before its move is played, and a preset waits for its code.
  await page.locator("[data-placed], .welcome progress").waitFor({ state: "detached" });
  return intentOf(control, monkey);
}

const isFreeCell = ({ kind, isDisabled }) => kind === "cell" && !isDisabled;
const isNoCell = ({ kind }) => kind !== "cell";

async function pressKey(monkey) {
  const { page } = monkey.window;
  const key = monkey.pick(["Tab", "Shift+Tab", "ArrowDown", "ArrowRight", "Enter", "Space"]);
  const { focused } = await page.evaluate(readControls);
  const isPress = key === "Enter" || key === "Space";
  if (focused && (focused.kind === "text" || (isPress && AVOIDED.test(focused.name)))) return {};
  monkey.note(`${key} on ${focused?.name}`);
  await page.keyboard.press(key);
  return isPress && focused ? intentOf(focused, monkey) : {};
}

async function goBack({ window }) {
  // Back past a closed dialog's entry takes two steps, and neither may leave the site.
  const mayGo = () => navigation.currentEntry.index > (history.state?.dialog === null ? 1 : 0);
  if (await window.page.evaluate(mayGo)) await window.page.goBack();
  return {};
}

async function reload({ window }) {
  await window.page.reload();
  return {};
}

async function pressEscape({ window }) {
  await window.press("Escape");
  return {};
}

/** Types a name, and leaves the dialog in any way. */
async function rename(monkey) {
  const { window, screen } = monkey;
  if (!screen || screen.isCovered) return {};
  const name = monkey.pick(["Mia", "Leo", "Ava", "Sam"]);
  await window.card("one").press("Enter");
  await window.page.getByRole("textbox").fill(name);
  await monkey.pick([() => window.press("Enter"), pressEscape, goBack, reload])(monkey);
  return { names: { one: name } };
}

async function wait(monkey) {
  const time = monkey.pick([500, 500, 500, 1500, 3000, 5000, 16_000]);
  monkey.note(time);
  await monkey.window.page.clock.fastForward(time);
  return {};
}

/** The page ends with no last word, and is opened again an hour later. */
async function kill(monkey) {
  const { page } = monkey.window;
  // What was typed or stepped in an open dialog has had no chance to be kept.
  if (monkey.screen?.isCovered || monkey.isOtherVisible) return {};
  await page.evaluate(() => {
    window.isKilled = true;
  });
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 3_600_000);
  await monkey.window.reload();
  await page.clock.fastForward(1);
  const passes = (position) => position.split("pass").length;
  const { game } = await monkey.readStorage();
  expect(passes(game.position)).toBe(passes(monkey.stored.game.position));
  return {};
}

async function followLink(monkey) {
  const link = monkey.pick(LINKS);
  monkey.note(link);
  await monkey.window.open(link);
  return { restarts: true, choices: ANY };
}

/** By name: the action, and how often it is chosen on the main screen and anywhere else. */
export const ACTIONS = {
  move: [(monkey) => tap(monkey, { wants: isFreeCell }), 30, 2],
  wait: [wait, 20, 3],
  tap: [(monkey) => tap(monkey, { wants: isNoCell }), 12, 12],
  undo: [(monkey) => tap(monkey, { wants: ({ name }) => name === "Undo" }), 4, 0],
  "double tap": [(monkey) => tap(monkey, { isDouble: true, wants: isNoCell }), 6, 8],
  "double move": [(monkey) => tap(monkey, { isDouble: true, wants: isFreeCell }), 3, 1],
  key: [pressKey, 6, 6],
  escape: [pressEscape, 0, 4],
  back: [goBack, 1, 6],
  reload: [reload, 2, 1],
  kill: [kill, 1, 0],
  link: [followLink, 2, 0],
  rename: [rename, 1, 0],
  "other window": [(monkey) => monkey.changeWindow(), 5, 2],
};
