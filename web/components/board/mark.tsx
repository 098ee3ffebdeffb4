import type { JSX } from "preact";
import type { Mark } from "../../foundation/core/protocol";
import type { Player } from "../../state/players/players";
import type { Theme } from "../../state/preferences/preferences";
import { theme as currentTheme } from "../../state/themes/theme";
import { Face } from "../faces/face";
import { pieces } from "./pieces";
import "./mark.css";

/** The strokes of each mark in a 100-unit square, in the order of drawing. */
type Strokes = Record<Mark, string[]>;

// #region draw
// "M" moves the pen, and then it draws.
const ROUND: Strokes = {
  x: ["M27 27 73 73", "M73 27 27 73"],
  o: ["M50 23a27 27 0 0 0 0 54 27 27 0 0 0 0-54z"],
};
// #endregion

const PEN: Strokes = {
  x: ["M25 23C40 38 58 58 77 78", "M75 22C62 37 44 55 24 78"],
  o: ["M58 23C40 18 23 31 23 51c0 17 13 28 28 27 17-1 28-14 26-31C75 32 62 22 44 27"],
};

const PETALS: Strokes = {
  x: [
    "M50 50C48 34 36 22 22 22c0 14 12 26 28 28s28 14 28 28C64 78 52 66 50 50z",
    "M50 50c2-16 14-28 28-28 0 14-12 26-28 28S22 64 22 78c14 0 26-12 28-28z",
  ],
  o: [
    "M40 26a10.5 10.5 0 0 1 20 0 10.5 10.5 0 0 1 14 14 10.5 10.5 0 0 1 0 20 10.5 10.5 0 0 1-14 14 10.5 10.5 0 0 1-20 0 10.5 10.5 0 0 1-14-14 10.5 10.5 0 0 1 0-20 10.5 10.5 0 0 1 14-14zM50 33a17 17 0 0 0 0 34 17 17 0 0 0 0-34z",
  ],
};

const STROKES: Record<Theme, Strokes> = {
  pastel: ROUND,
  notepad: PEN,
  blossom: PETALS,
  garden: ROUND,
  night: ROUND,
};

/** An X or an O, coloured by the nearest ancestor's `data-mark` and `data-seat`. */
export function MarkShape({ mark, theme }: { mark: Mark; theme?: Theme }): JSX.Element {
  const strokes = STROKES[theme ?? currentTheme.value][mark];
  // #region draw
  const paths = strokes.map((d) => <path key={d} d={d} pathLength={1} />);
  // #endregion
  return (
    <svg class="mark" viewBox="0 0 100 100" aria-hidden="true">
      <g class="mark-halo">{paths}</g>
      <g class="mark-ink">{paths}</g>
    </svg>
  );
}

/** What a player puts on the board: their mark, or their character. */
export function Piece({ mark, face }: Pick<Player, "mark" | "face">): JSX.Element {
  return pieces.value === "marks" ? <MarkShape mark={mark} /> : <Face face={face} />;
}
