// The lines that the player has tried. Each is kept, so that leaving one loses nothing.

import type { ReviewPlace, TriedLine } from "../../state/navigation/routes";

/** Beyond this the oldest goes. */
const MAX_TRIES = 100;

/** The line on the board, cut off after the moves that are shown. */
export function shownTry({ tries, tried }: ReviewPlace): TriedLine | undefined {
  const line = tried && tries?.[tried.line];
  return line && { ...line, moves: line.moves.slice(0, tried.moves) };
}

/**
 * Shows the first `shown` of `moves`, which leave the game after `from` of its own. A line that
 * holds them already is used again, and one that they go on from is lengthened.
 */
export function withTry(
  place: ReviewPlace,
  { from, moves, result }: TriedLine,
  shown = moves.length,
): ReviewPlace {
  const tries = place.tries ?? [];
  const holdsThem = (line: TriedLine | undefined): boolean =>
    line?.from === from && startsWith(line.moves, moves);
  const current = place.tried?.line ?? -1;
  const holder = holdsThem(tries[current]) ? current : tries.findIndex(holdsThem);
  if (holder >= 0 && !result) return { ...place, tried: { line: holder, moves: shown } };

  const isLengthened = (line: TriedLine): boolean =>
    line.from === from && startsWith(moves, line.moves);
  const kept = [...tries.filter((line) => !isLengthened(line)), { from, moves, result }];
  const latest = kept.slice(-MAX_TRIES);
  return { ...place, tries: latest, tried: { line: latest.length - 1, moves: shown } };
}

/** One move forward or back in the line on the board. Before its first move is the game. */
export function stepInTry(place: ReviewPlace, by: 1 | -1): ReviewPlace {
  const { tries, tried } = place;
  const length = (tried && tries?.[tried.line]?.moves.length) ?? 0;
  if (!tried || tried.moves + by > length) return place;
  return {
    ...place,
    tried: tried.moves + by > 0 ? { ...tried, moves: tried.moves + by } : undefined,
  };
}

function startsWith(whole: string[], part: string[]): boolean {
  return part.every((move, index) => whole[index] === move);
}
