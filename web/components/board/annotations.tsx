// What is drawn on the board besides its marks.

import hand from "emoji:backhand-index-pointing-up";
import type { JSX } from "preact";
import type { Outcome, Row } from "../../foundation/core/engine-protocol";
import type { CellName } from "../../foundation/core/protocol";
import { Picture } from "../../foundation/ui/picture";
import "./hand.css";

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
