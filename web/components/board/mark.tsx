import type { JSX } from "preact";
import type { Mark } from "../../foundation/core/protocol";
import type { Player } from "../../state/players/players";
import type { Theme } from "../../state/preferences/preferences";
import { theme as currentTheme } from "../../state/themes/theme";
import { Face } from "../faces/face";
import { boardExtras } from "./deferred";
import { pieces } from "./pieces";
import "./mark.css";

/** The strokes of each mark in a 100-unit square, in the order of drawing. */
export type Strokes = Record<Mark, string[]>;

// #region draw
// "M" moves the pen, and then it draws.
const ROUND: Strokes = {
  x: ["M27 27 73 73", "M73 27 27 73"],
  o: ["M50 23a27 27 0 0 0 0 54 27 27 0 0 0 0-54z"],
};
// #endregion

/** An X or an O, coloured by the nearest ancestor's `data-mark` and `data-seat`. */
export function MarkShape({ mark, theme }: { mark: Mark; theme?: Theme }): JSX.Element {
  const strokes = (boardExtras.value?.THEME_STROKES[theme ?? currentTheme.value] ?? ROUND)[mark];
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
