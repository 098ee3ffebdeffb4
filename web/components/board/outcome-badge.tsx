import type { JSX } from "preact";
import type { Outcome } from "../../foundation/core/engine-protocol";
import { coachWords } from "../../state/i18n/deferred-words";
import "./outcome-badge.css";

const SYMBOLS = {
  win: "M50 2l14 27 31 5-22 23 5 33-28-15-28 15 5-33L5 34l31-5z",
  draw: "M18 18h64v64H18z",
  loss: "M5 14h90L50 94z",
  unknown: "M50 6a44 44 0 1 0 .1 0z",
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
    <svg
      class="outcome"
      data-value={value}
      data-guess={guess}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      <path d={SYMBOLS[value]} />
      <text x="50" y={value === "loss" ? 55 : 64}>
        {sign}
      </text>
    </svg>
  );
}

export function describeOutcome({ value, moves, guess }: Outcome): string {
  const text = coachWords.value;
  if (value === "unknown") return text.guesses[guess ?? "even"];
  return moves ? text.valueIn(text.values[value], moves) : text.values[value];
}
