// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.

import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { BoardView, CellName, CellView } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import type { Players, Side } from "../../state/players/players";
import { preferences } from "../../state/preferences/preferences";
import { pieces } from "./pieces";
import "./board.css";
import { canZoom } from "./aiming";
import type { Annotations } from "./annotations";
import { CellRow } from "./cell";
import { cellLooks, plainLooks } from "./cell-looks";
import { boardExtras } from "./deferred";
import { isLarge, isLined, upsideDown } from "./large-board";
import { type InputOptions, useBoardInput } from "./use-board-input";

interface BoardProps extends InputOptions {
  board: BoardView;
  /** Changes whenever the position does. */
  turnId: number | string;
  players: Players<Side>;
  /** The side to move, or the winner. The crosshair, previews and winning lines take its colour. */
  activeSide: Side;
  annotations?: Annotations | undefined;
  /** For a screen that names cells. A large board always has them. */
  hasCoordinates?: boolean;
  /** Without it, no cell is playable. */
  onPlay?: ((cell: CellName) => void) | undefined;
}

/** Shows the cells that it is given, and reports taps on the playable ones. It knows no rules. */
export function Board(props: BoardProps): JSX.Element {
  const { turnId, players, activeSide, annotations = {}, onPlay } = props;
  const isUpsideDown = isLarge(props.board) && preferences.value.rowOneAtBottom === true;
  const board = isUpsideDown ? upsideDown(props.board) : props.board;
  const hasCoordinates = props.hasCoordinates || isLarge(board);
  const frame = useRef<HTMLDivElement>(null);
  const extras = boardExtras.value;
  const { width, height, cells } = board;
  const input = useBoardInput(board, turnId, onPlay, annotations.ringed?.[0], props);
  const vanished = useVanished(board);
  const isWaiting = !onPlay || !cells.some(({ playable }) => playable);
  const plain = useMemo(() => plainLooks(board), [board.name, isUpsideDown]);
  const scene = { board, players, activeSide, annotations, input };
  const looks = cellLooks({ ...scene, plain, vanished, isWaiting });
  const coordinates = useMemo(
    () => extras && <extras.Coordinates board={board} />,
    [board.name, isUpsideDown, extras],
  );
  return (
    <div
      class="board"
      style={{ "--columns": width, "--rows": height }}
      data-readonly={!onPlay || undefined}
      data-pieces={pieces.value}
      data-variant={board.variant}
      data-won={board.wins.length > 0 || undefined}
      data-dense={Math.max(width, height) > 6 || undefined}
      data-lined={isLined(board) || undefined}
      data-coordinates={hasCoordinates || undefined}
      data-upside-down={isUpsideDown || undefined}
      data-zoomable={canZoom(board) || undefined}
      ref={frame}
    >
      {extras && canZoom(board) && <extras.Zoom key={board.name} frame={frame} {...scene} />}
      {hasCoordinates && coordinates}
      <div class="surface">
        {extras && <extras.Underlays {...scene} />}
        <div
          role="grid"
          class="grid"
          aria-label={words.value.board.name}
          aria-disabled={isWaiting}
          {...input.handlers}
        >
          {Array.from({ length: height }, (_, row) => (
            <CellRow key={row} looks={looks.slice(row * width, (row + 1) * width)} />
          ))}
        </div>
        {extras && <extras.Overlays {...scene} />}
      </div>
    </div>
  );
}

/** The cell, as it was, whose mark was about to vanish in the board before this one. */
function useVanished({ cells, last, vanishes }: BoardView): CellView | undefined {
  const next = useRef<CellView | undefined>(undefined);
  return useMemo(() => {
    const previous = next.current;
    next.current = cells.find(({ name }) => name === vanishes);
    return last ? previous : undefined;
  }, [last, vanishes]);
}

/** The cell that has the board's focus, or would. */
export const BOARD_FOCUS = '.cell[tabindex="0"]';

export function focusBoard(): void {
  document.querySelector<HTMLElement>(BOARD_FOCUS)?.focus();
}
