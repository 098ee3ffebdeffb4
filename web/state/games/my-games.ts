// The latest finished games, one entry each in IndexedDB. It has room of its own, so they can never
// take that of the game in play. An entry that cannot be read is left alone.

import { type ReadonlySignal, signal } from "@preact/signals";
import { createStore, del, delMany, set, values } from "idb-keyval";
import type { EventKind, View } from "../../foundation/core/protocol";
import type { KnownSides } from "../navigation/routes";
import { looksOf, playersOf } from "../players/players";
import { type FinishedGame, readGames, writeGame } from "./game-format";

export const MAX_GAMES = 100;

/** It opens the database when it is first used. */
const store = createStore("tictactoe.games", "games");

/** The games that storage has refused. They are listed until the page closes. */
export const unsavedGames = signal<FinishedGame[]>([]);

/** The latest first. */
export async function loadGames(): Promise<FinishedGame[]> {
  const stored = await storedGames().catch(() => []);
  return latestFirst([...stored, ...unsavedGames.peek()]).slice(0, MAX_GAMES);
}

export async function saveGame(game: FinishedGame): Promise<void> {
  forgetUnsaved(game);
  try {
    await set(game.id, writeGame(game), store);
  } catch {
    unsavedGames.value = [...unsavedGames.peek(), game];
    return;
  }
  const oldest = latestFirst(await storedGames()).slice(MAX_GAMES);
  await delMany(
    oldest.map(({ id }) => id),
    store,
  );
}

export async function deleteGame(game: FinishedGame): Promise<void> {
  if (!forgetUnsaved(game)) await del(game.id, store);
}

/** Keeps a game that has ended in `place`: a room, or this device. Keeping it again adds nothing. */
export function keepGame(place: string, view: View, sides: KnownSides): void {
  const { position, turnId, status, seats, settings, board } = view;
  if (board.last === null) return;
  const game: FinishedGame = {
    id: `${place} ${turnId} ${position}`,
    endedAt: Date.now(),
    position,
    opponent: settings.opponent === "computer" ? settings.level : settings.opponent,
    winner: status.code === "won" ? seats[status.seat].mark : null,
    sides,
  };
  // If the oldest games cannot be removed now, they are after the next game.
  saveGame(game).catch(() => undefined);
}

/** Keeps each game of the local match as it ends. Undo and the same ending again add nothing. */
export function keepGamesOf(match: ReadonlySignal<View>): void {
  const endings = new Set<string>();
  match.subscribe((view) => {
    const has = (kind: EventKind): boolean => view.events.some((event) => event.kind === kind);
    if (!view.board.last) endings.clear();
    if (!view.over || !(has("won") || has("drawn")) || endings.has(view.position)) return;
    endings.add(view.position);
    const you = view.seats.two.computer ? view.seats.one.mark : null;
    keepGame("here", view, { looks: looksOf(playersOf(view)), you });
  });
}

async function storedGames(): Promise<FinishedGame[]> {
  return readGames(await values<string>(store));
}

export function latestFirst(games: FinishedGame[]): FinishedGame[] {
  return games.sort((one, other) => other.endedAt - one.endedAt);
}

/** Returns whether it was among them. */
function forgetUnsaved({ id }: FinishedGame): boolean {
  const before = unsavedGames.peek();
  unsavedGames.value = before.filter((game) => game.id !== id);
  return unsavedGames.peek().length < before.length;
}
