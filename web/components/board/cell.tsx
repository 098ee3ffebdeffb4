// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: in this grid pattern the focus goes to the button in each cell.
import type { JSX } from "preact";
import type { Outcome } from "../../foundation/core/engine-protocol";
import type { CellName, Mark, Seat } from "../../foundation/core/protocol";
import { words } from "../../state/i18n/words";
import { letterOf, type Side } from "../../state/players/players";
import { type Badge, describeOutcome, Hand, OutcomeBadge } from "./annotations";
import { Piece } from "./mark";

// Simple values only, so that on a large board the unchanged cells skip rendering.
interface CellProps {
  index: number;
  name: CellName;
  mark: Mark | null;
  isPlayable: boolean;
  /** The mark of the piece that is on the cell, or is previewed or suggested for it. */
  pieceMark: Mark | undefined;
  seat: Seat | undefined;
  face: Side["face"] | undefined;
  outcome: Outcome | undefined;
  badge: Badge | undefined;
  number: number | undefined;
  isLast: boolean;
  /** Its place in a winning row, from 0. */
  winningPlace: number | undefined;
  isLosing: boolean;
  /** Its mark goes with the next move, or the one after that. */
  vanishes: "next" | "later" | undefined;
  /** Its mark went with the last move. */
  hasVanished: boolean;
  /** Its small board is not in play. */
  isResting: boolean;
  /** What a screen reader is told of its small board. */
  inSmallBoard: string | undefined;
  isFocused: boolean;
  isPressed: boolean;
  isPointedAt: boolean;
  isAimed: boolean;
  isRinged: boolean;
  isSent: boolean;
  isFaded: boolean;
}

export function Cell(props: CellProps): JSX.Element {
  const { mark, pieceMark, face, outcome, isAimed, isSent } = props;
  const text = words.value.board;
  const isWinning = props.winningPlace !== undefined;
  const label = [
    props.name,
    mark ? letterOf(mark) : text.empty,
    props.vanishes && (props.vanishes === "next" ? text.vanishing : text.vanishingLater),
    props.inSmallBoard,
    isAimed && text.aimed,
    isSent && text.sent,
    props.isRinged && text.suggested,
    outcome && describeOutcome(outcome),
    props.badge?.description,
    isWinning && text.winning,
    props.isLosing && text.losing,
    props.isLast && text.last,
  ];
  return (
    <div role="gridcell">
      <button
        type="button"
        class="cell"
        tabIndex={props.isFocused ? 0 : -1}
        aria-label={label.filter(Boolean).join(", ")}
        aria-disabled={!props.isPlayable}
        data-index={props.index}
        data-mark={pieceMark}
        data-seat={props.seat}
        data-taken={mark !== null || undefined}
        data-last={props.isLast || undefined}
        data-winning={isWinning || undefined}
        style={isWinning ? { "--place": props.winningPlace } : undefined}
        data-losing={props.isLosing || undefined}
        data-vanishing={props.vanishes}
        data-resting={props.isResting || undefined}
        data-aimed={isAimed || undefined}
        data-ringed={props.isRinged || undefined}
        data-sent={isSent || undefined}
        data-faded={props.isFaded || undefined}
        data-pressed={(props.isPressed && props.isPlayable) || undefined}
      >
        {(mark || isAimed || isSent) && pieceMark && face && (
          <Piece key={mark} mark={pieceMark} face={face} />
        )}
        {props.hasVanished && pieceMark && face && (
          <span class="vanished">
            <Piece mark={pieceMark} face={face} />
          </span>
        )}
        {outcome?.marked && !isAimed && <OutcomeBadge {...outcome} />}
        {props.badge?.picture}
        {mark && props.number && (
          <svg class="move-number" viewBox="0 0 100 100" aria-hidden="true">
            <text x="50" y="50">
              {props.number}
            </text>
          </svg>
        )}
        {props.isPointedAt && <Hand />}
      </button>
    </div>
  );
}
