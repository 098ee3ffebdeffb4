// What each cell shows. Most cells of a large board are plain, and keep one look from move to move.

import type { Outcome } from "../../foundation/core/engine-protocol";
import type { BoardView, CellName, CellView, Mark, Seat } from "../../foundation/core/protocol";
import { ownerOf, type Players, type Side } from "../../state/players/players";
import type { Annotations, Badge } from "./annotations";
import { boardExtras } from "./deferred";
import { isInPlay } from "./small-boards";
import type { BoardInput } from "./use-board-input";

/** Its values are compared by identity, to find the cells that have changed. */
export interface CellLook {
  index: number;
  name: CellName;
  mark?: Mark;
  isDisabled?: true;
  /** The mark of the piece that is on the cell, or is previewed or suggested for it. */
  pieceMark?: Mark;
  seat?: Seat;
  face?: Side["face"];
  outcome?: Outcome;
  badge?: Badge;
  number?: number;
  isLast?: true;
  /** Its place in a winning row, from 0. */
  winningPlace?: number;
  isLosing?: true;
  /** Its mark goes with the next move, or the one after that. */
  vanishes?: "next" | "later";
  /** Its mark went with the last move. */
  hasVanished?: true;
  /** Its small board is not in play. */
  isResting?: true;
  /** What a screen reader is told of its small board. */
  inSmallBoard?: string | undefined;
  isFocused?: true;
  isPressed?: true;
  /** It is pressed, and its piece is hidden until this is true. */
  isPlaced?: BoardInput["isPlaced"];
  isPointedAt?: true;
  isAimed?: true;
  isRinged?: true;
  isSent?: true;
  isFaded?: true;
}

/** The look of each cell while it is empty and nothing is said of it. */
export interface PlainLooks {
  looks: readonly CellLook[];
  indexes: Map<CellName | null | undefined, number>;
}

export function plainLooks({ cells }: BoardView): PlainLooks {
  return {
    looks: cells.map(({ name }, index) => ({ index, name })),
    indexes: new Map(cells.map(({ name }, index) => [name, index])),
  };
}

interface Scene {
  board: BoardView;
  plain: PlainLooks;
  players: Players<Side>;
  activeSide: Side;
  annotations: Annotations;
  input: BoardInput;
  /** The cell, as it was, whose mark went with the last move. */
  vanished: CellView | undefined;
  /** No cell can be played. The grid says so for them all, so that a turn does not change each. */
  isWaiting: boolean;
}

const pieceOf = ({ mark, seat, face }: Side): Partial<CellLook> => ({
  pieceMark: mark,
  seat,
  face,
});

export function cellLooks(scene: Scene): CellLook[] {
  const { board, plain, players, annotations, input, vanished, isWaiting } = scene;
  const looks = plain.looks.slice();
  const named = (name: CellName | null | undefined): number => plain.indexes.get(name) ?? -1;
  const add = (index: number, more: Partial<CellLook>): void => {
    const look = looks[index];
    if (look) looks[index] = { ...look, ...more };
  };
  const preview = (index: number, more: Partial<CellLook>): void =>
    add(index, looks[index]?.mark ? more : { ...more, ...pieceOf(scene.activeSide) });

  board.cells.forEach(({ mark, playable }, index) => {
    if (!mark && !board.smallBoards && (playable || isWaiting)) return;
    const look: Partial<CellLook> = mark ? { mark, ...pieceOf(ownerOf(mark, players)) } : {};
    if (board.smallBoards) {
      look.inSmallBoard = boardExtras.value?.describeInSmallBoard(board, index);
      if (!isInPlay(board, index)) look.isResting = true;
    }
    if (!playable && (!isWaiting || mark || look.isResting)) look.isDisabled = true;
    add(index, look);
  });

  add(named(board.last), { isLast: true });
  add(named(board.vanishesLater), { vanishes: "later" });
  add(named(board.vanishes), { vanishes: "next" });
  // In Ultimate it is the small boards that make the winning row.
  for (const line of board.smallBoards ? [] : board.wins) {
    for (const [winningPlace, name] of line.entries()) add(named(name), { winningPlace });
  }
  for (const name of board.losses?.flat() ?? []) add(named(name), { isLosing: true });

  add(input.focused, { isFocused: true });
  const { pressed = -1, isPlaced } = input;
  if (!isWaiting) (isPlaced ? preview : add)(pressed, { isPressed: true, isPlaced });
  preview(input.aimed ?? -1, { isAimed: true });

  for (const name of annotations.ringed ?? []) preview(named(name), { isRinged: true });
  preview(named(annotations.sent), { isSent: true });
  add(named(annotations.faded), { isFaded: true });
  const aimedAt = annotations.pointsAtAim ? input.aimed : undefined;
  add(aimedAt ?? named(annotations.pointAt), { isPointedAt: true });
  for (const outcome of annotations.outcomes ?? []) add(named(outcome.cell), { outcome });
  for (const badge of annotations.badges ?? []) add(named(badge.cell), { badge });
  for (const [name, number] of annotations.numbers ?? []) add(named(name), { number });

  const emptied = named(vanished?.name);
  if (vanished?.mark && !looks[emptied]?.pieceMark) {
    add(emptied, { hasVanished: true, ...pieceOf(ownerOf(vanished.mark, players)) });
  }
  return looks;
}

export function isSameLook(a: CellLook, b: CellLook | undefined): boolean {
  if (a === b) return true;
  let key: keyof CellLook;
  for (key in a) if (a[key] !== b?.[key]) return false;
  for (key in b as CellLook) if (!(key in a)) return false;
  return true;
}
