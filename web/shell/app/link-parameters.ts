import { acceptsSettings, readPosition } from "../../foundation/core/core";
import type { LocalMatch } from "../../state/match/local-match";
import { currentRoute, navigate, replaceHistoryEntry } from "../../state/navigation/navigation";
import { notify } from "../../state/notices/notices";
import {
  LANGUAGES,
  PIECES,
  type Preferences,
  setPreferences,
  THEMES,
} from "../../state/preferences/preferences";

/** Parameters that are match settings. The core validates their values. */
const MATCH_PARAMETERS = ["opponent", "level", "board", "mark", "first", "clock", "next"];

/** Not anchored at the end, because chat apps may include a following full stop in the link. */
const ROOM_ID = /^[a-z0-9]{20}\b/;

type Reader = (value: string) => Partial<Preferences> | undefined;

function choice(key: keyof Preferences, allowed: readonly string[]): Reader {
  return (value) => (allowed.includes(value) ? { [key]: value } : undefined);
}

function toggle(key: keyof Preferences): Reader {
  return (value) => (value === "on" || value === "off" ? { [key]: value === "on" } : undefined);
}

const PREFERENCE_PARAMETERS = new Map([
  ["theme", choice("theme", THEMES)],
  ["lang", choice("language", LANGUAGES)],
  ["pieces", choice("pieces", PIECES)],
  ["sound", toggle("sound")],
  ["speech", toggle("speech")],
]);

/** Applies a link, and takes it out of the address so that a reload keeps the game. */
export function applyLink(match: LocalMatch): void {
  const url = new URL(location.href);
  const settings: Record<string, string> = {};
  const ignored: string[] = [];
  const game = url.searchParams.get("game");
  url.searchParams.delete("game");
  let room: string | undefined;

  for (const [given, raw] of [...url.searchParams]) {
    const name = given.toLowerCase();
    const value = raw.trim().toLowerCase();
    const readPreference = PREFERENCE_PARAMETERS.get(name);
    const isSetting = MATCH_PARAMETERS.includes(name);
    if (!readPreference && !isSetting && name !== "room") continue;
    url.searchParams.delete(given);

    const preference = readPreference?.(value);
    if (preference) setPreferences(preference);
    else if (name === "room" && ROOM_ID.test(value)) room = ROOM_ID.exec(value)?.[0];
    else if (isSetting && acceptsSettings({ [name]: value })) settings[name] = value;
    else ignored.push(`${name}=${raw.length > 20 ? `${raw.slice(0, 20)}…` : raw}`);
  }

  if (Object.keys(settings).length > 0) match.configure({ ...settings, atOnce: true });
  if (ignored.length > 0) notify({ kind: "link", ignored });
  if (url.search !== location.search) history.replaceState(null, "", url);
  if (room) openRoom(room);
  else if (game !== null) openGame(game);
}

/** Unlike the rest of a link, the room stays in the address. */
function openRoom(id: string): void {
  const before = currentRoute.peek();
  currentRoute.value = before?.kind === "room" && before.id === id ? before : { kind: "room", id };
  replaceHistoryEntry(currentRoute.peek());
}

function openGame(text: string): void {
  const game = readPosition(text);
  if ("fault" in game) notify({ kind: "game", ...game });
  else navigate({ kind: "review", position: game.position, isShared: true });
}
