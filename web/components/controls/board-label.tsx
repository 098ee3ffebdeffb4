import type { JSX } from "preact";
import type { BoardView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { boardExtras } from "../board/deferred";
import { BoardPicture } from "./setting-pictures";

/** A board's picture and its name. The part in `.board-more` is the first to leave out. */
export function BoardLabel({ board }: { board: BoardView }): JSX.Element {
  const text = words.value;
  const { variant, width, height, line } = board;
  if (variant !== "standard") {
    const GamePicture = boardExtras.value?.GamePicture;
    return (
      <>
        {GamePicture && <GamePicture game={variant} />}
        <span>{text.games.names[variant]}</span>
      </>
    );
  }
  return (
    <>
      <BoardPicture side={Math.max(width, height)} />
      <span>
        {width}×{height}
        <span class="board-more"> · {text.board.inARow(line)}</span>
      </span>
    </>
  );
}
