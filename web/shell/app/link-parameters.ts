import { acceptsSettings, readPosition } from "../../foundation/core/core";
import { LESSONS } from "../../foundation/core/engine-protocol";
import { movesOf } from "../../foundation/core/notation";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import type { NotationError } from "../../foundation/core/protocol";
import { linkFaultWords } from "../../state/i18n/deferred-words";
import type { LocalMatch } from "../../state/match/local-match";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute, navigate, replaceHistoryEntry } from "../../state/navigation/navigation";
import { addressOf, type Route } from "../../state/navigation/routes";
import { notify } from "../../state/notices/notices";
import { isPreferenceParameter, readPreference } from "../../state/preferences/link-preferences";
import { type Preferences, setPreferences } from "../../state/preferences/preferences";

/** Parameters that are match settings. The core validates their values. */
const MATCH_PARAMETERS = ["opponent", "level", "board", "mark", "first", "clock", "next"];

const SCREEN_PARAMETERS = ["room", "game", "setup", "lesson", "tournament", "join"];

/** Not anchored at the end, because chat apps may include what follows in the link. */
const ROOM_ID = /^[a-z0-9]{20}\b/;
const CLASS_CODE = /^[a-z]{6}\b/;

/** The punctuation of a sentence around the link, such as a full stop, a bracket or a backtick. */
const PUNCTUATION = /[\s\p{P}\p{S}]/u;

/** Applies a link, and takes it out of the address so that a reload keeps the game. */
export function applyLink(match: LocalMatch): void {
  const url = new URL(location.href);
  const settings: Record<string, string> = {};
  const chosen: Partial<Preferences> = {};
  const ignored: string[] = [];
  let game: string | undefined;
  let screen: Route | undefined;
  let setUp = 0;

  for (const [given, raw] of [...url.searchParams]) {
    const name = given.toLowerCase();
    const isSetting = MATCH_PARAMETERS.includes(name);
    if (!isSetting && !isPreferenceParameter(name) && !SCREEN_PARAMETERS.includes(name)) continue;
    url.searchParams.delete(given);

    const value = trimPunctuation(raw).trim().toLowerCase();
    const preference = readPreference(name, value);
    const named = screenOf(name, value);
    if (preference) Object.assign(chosen, preference);
    else if (name === "game") game ??= raw;
    else if (name === "setup" && /^\d+$/.test(value)) setUp = Number(value);
    else if (named) screen = named;
    else if (isSetting && acceptsSettings({ [name]: value })) settings[name] = value;
    else ignored.push(`${name}=${raw.length > 20 ? `${raw.slice(0, 20)}…` : raw}`);
  }

  // Only a grown-up follows a link. A room's or a class's address also comes up by Back, with a state.
  const leadsAway = Object.keys(settings).length > 0 || screen || game !== undefined;
  if (leadsAway && history.state === null && isForLittleOnes.peek())
    match.send({ type: "little-ones", on: false });
  // No preset would replace the language.
  const setByLink = Object.keys({ ...settings, ...chosen }).some((key) => key !== "language");
  if (setByLink || chosen.language) setPreferences({ ...chosen, ...(setByLink && { setByLink }) });
  if (Object.keys(settings).length > 0) match.configure({ ...settings, atOnce: true });
  if (ignored.length > 0) {
    notify({ kind: "link", sentence: () => linkFaultWords.value.link(ignored.join(", ")) });
  }
  if (url.search !== location.search) history.replaceState(history.state, "", url);
  if (screen) openScreen(screen);
  else if (game !== undefined) openGame(game, setUp);
}

function trimPunctuation(text: string): string {
  let end = text.length;
  while (PUNCTUATION.test(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The server judges a mistyped id or code. */
function screenOf(name: string, value: string): Route | undefined {
  const lesson = name === "lesson" && LESSONS.find((each) => each === value);
  if (lesson) return { kind: "lesson", lesson, isChosen: true };
  // The other screens need a server.
  if (IS_ONE_FILE) return undefined;
  if (name === "tournament" && value === "new") return { kind: "tournament" };
  if (name === "join" && value)
    return {
      kind: "tournament",
      code: (CLASS_CODE.exec(value)?.[0] ?? value.slice(0, 40)).toUpperCase(),
    };
  if (name === "room" && value)
    return { kind: "room", id: ROOM_ID.exec(value)?.[0] ?? value.slice(0, 40) };
  return undefined;
}

/** Unlike the rest of a link, a room's id and a class code stay in the address, so a reload has them. */
function openScreen(route: Route): void {
  if (!addressOf(route)) {
    navigate(route);
    return;
  }
  if (addressOf(currentRoute.peek()) !== addressOf(route)) currentRoute.value = route;
  replaceHistoryEntry(currentRoute.peek());
}

function openGame(text: string, setUp: number): void {
  // As given first, because the notation has punctuation of its own.
  const asGiven = readPosition(text);
  const trimmed = "fault" in asGiven ? readPosition(trimPunctuation(text) || text) : asGiven;
  // A word that is no cell either way is quoted whole.
  const game = "fault" in trimmed && trimmed.fault === "not-a-move" ? asGiven : trimmed;
  if ("fault" in game) reportBadGame(game.fault, game.move, game.text);
  else if (game.board.cells.every(({ mark }) => mark === null)) reportBadGame("no-moves");
  else {
    const { position } = game;
    const record = { setUp: Math.min(setUp, movesOf(position).length) };
    navigate({ kind: "review", position, isShared: true, ...(setUp > 0 && { record }) });
  }
}

function reportBadGame(fault: NotationError["fault"] | "no-moves", move = 0, word = ""): void {
  const sentence = (): string => {
    const text = linkFaultWords.value;
    return text.game(move, word, text.faults[fault]);
  };
  notify({ kind: "game", sentence });
}
