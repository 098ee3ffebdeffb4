import type { JSX } from "preact";
import { Diagram } from "../../components/board/diagram";
import type { BoardView } from "../../foundation/core/protocol";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { Players } from "../../state/players/players";

/** How the standard game is won and drawn on this board, in pictures. */
export function StandardRules({
  board,
  players,
}: {
  board: BoardView;
  players: Players;
}): JSX.Element {
  const text = dialogWords.value.help;
  const { width, height, line } = board;
  const steps = Array.from({ length: line }, (_, step) => step);
  const middle = Math.floor(line / 2);

  // On a narrow board a row may fit only one way.
  const rows = [
    { name: text.across, fits: width >= line, cells: steps.map((step) => middle * line + step) },
    { name: text.down, fits: height >= line, cells: steps.map((step) => step * line + middle) },
    {
      name: text.slanting,
      fits: Math.min(width, height) >= line,
      cells: steps.map((step) => step * (line + 1)),
    },
  ].filter(({ fits }) => fits);

  const square = (signAt: (index: number) => string): string =>
    Array.from({ length: line * line }, (_, index) => signAt(index)).join("");
  // Pairs of marks, shifted along at each row, fill a board with no long row of either.
  const drawn = square((at) => (((at % line) + 2 * Math.floor(at / line)) % 4 < 2 ? "1" : "2"));

  return (
    <>
      <p class="goal">
        {text.goal(line)} {Math.max(width, height) > line && text.longer}
      </p>
      <div class="row-examples">
        {rows.map(({ name, cells }) => (
          <figure key={name}>
            <Diagram
              cells={square((at) => (cells.includes(at) ? "1" : "."))}
              players={players}
              struck={cells}
            />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      <div class="rule">
        <Diagram cells={drawn} players={players} />
        <p>{text.draw}</p>
      </div>
    </>
  );
}
