import type { JSX } from "preact";
import "./answer-sign.css";

/** A tick for a right answer, and a "no entry" sign for a wrong one. A cross would be a mark. */
export function AnswerSign({ isRight = false }: { isRight?: boolean }): JSX.Element {
  return (
    <svg
      class="answer-sign"
      data-right={isRight || undefined}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <circle cx="12" cy="12" r="11" />
      <path d={isRight ? "m7 12.5 3.5 3.5 6.5-7.5" : "M7 12h10"} />
    </svg>
  );
}
