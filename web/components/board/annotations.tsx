// What is drawn on the board besides its marks.

import hand from "emoji:backhand-index-pointing-up";
import type { JSX } from "preact";
import type { Outcome, Row } from "../../foundation/core/engine-protocol";
import type { CellName } from "../../foundation/core/protocol";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import "./annotations.css";

export interface Annotations {
  /** The hand points here. */
  pointAt?: CellName | undefined;
  /** Cells with a dashed ring. */
  ringed?: CellName[] | undefined;
  /** Drawn as dotted lines, or in Reverse, where a row loses, as cracks. */
  rows?: Row[] | undefined;
  outcomes?: Outcome[] | undefined;
  /** A move to show faintly, because it was a mistake. */
  faded?: CellName | undefined;
  /** A move that has been sent to the server, and is not on the board until it answers. */
  sent?: CellName | undefined;
  /** The numbers to write on marks. */
  numbers?: ReadonlyMap<CellName, number> | undefined;
  badges?: Badge[] | undefined;
  /** A screen's own drawing over the whole board. */
  overlay?: JSX.Element | undefined;
  /** The hand goes to the cell that a first tap has aimed at, to ask for the second tap. */
  pointsAtAim?: boolean | undefined;
}

/** Something that a screen draws on a cell. */
export interface Badge {
  cell: CellName;
  /** What a screen reader is told. */
  description: string;
  picture: JSX.Element;
}

/** A hint's cell and rows. */
export function hintAnnotations({ cell, rows }: { cell: CellName; rows: Row[] }): Annotations {
  return { pointAt: cell, ringed: [cell], rows };
}

/** A pointing hand, which says "tap here" to a player who cannot read. */
export function Hand(): JSX.Element {
  return <Picture src={hand} class="hand" />;
}

const SYMBOLS = {
  win: "M50 2l14 27 31 5-22 23 5 33-28-15-28 15 5-33L5 34l31-5z",
  draw: "M18 18h64v64H18z",
  loss: "M5 14h90L50 94z",
  unknown: "M50 14a36 36 0 1 0 .1 0z",
};

const GUESS_SIGNS = { good: "+?", even: "?", bad: "−?" };

/** A proved outcome is a solid shape. A guess is a hollow, dashed one with a question mark. */
export function OutcomeBadge({
  value,
  moves,
  guess,
}: Omit<Outcome, "cell" | "marked">): JSX.Element {
  const sign =
    value === "unknown" ? GUESS_SIGNS[guess ?? "even"] : value === "draw" ? "=" : moves || "";
  return (
    <svg class="outcome" data-value={value} viewBox="0 0 100 100" aria-hidden="true">
      <path d={SYMBOLS[value]} />
      <text x="50" y={value === "loss" ? 55 : 64}>
        {sign}
      </text>
    </svg>
  );
}

export function describeOutcome({ value, moves, guess }: Outcome): string {
  const text = words.value.coach;
  if (value === "unknown") return text.guesses[guess ?? "even"];
  return moves ? text.valueIn(text.values[value], moves) : text.values[value];
}
