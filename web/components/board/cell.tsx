// biome-ignore-all lint/a11y/useSemanticElements: a table cannot be laid out as a square grid and keep its roles.
// biome-ignore-all lint/a11y/useFocusableInteractive: in this grid pattern the focus goes to the button in each cell.
import { Component, type JSX } from "preact";
import { words } from "../../state/i18n/words";
import { letterOf } from "../../state/players/players";
import { Hand } from "./annotations";
import { type CellLook, isSameLook } from "./cell-looks";
import { boardExtras } from "./deferred";
import { Piece } from "./mark";

/** It renders again only if one of its cells has changed. */
export class CellRow extends Component<{ looks: CellLook[] }> {
  override shouldComponentUpdate({ looks }: { looks: CellLook[] }): boolean {
    const shown = this.props.looks;
    return looks.length !== shown.length || !looks.every((look, at) => isSameLook(look, shown[at]));
  }

  override render(): JSX.Element {
    return (
      <div role="row" class="row">
        {this.props.looks.map((look) => (
          <Cell key={look.name} {...look} />
        ))}
      </div>
    );
  }
}

function Cell(props: CellLook): JSX.Element {
  const { mark, pieceMark, face, outcome, isAimed, isSent, isPlaced } = props;
  const text = words.value.board;
  const extras = outcome && boardExtras.value;
  const isWinning = props.winningPlace !== undefined;
  const label = [
    props.name,
    mark ? letterOf(mark) : text.empty,
    props.vanishes && (props.vanishes === "next" ? text.vanishing : text.vanishingLater),
    props.inSmallBoard,
    isAimed && text.aimed,
    isSent && text.sent,
    props.isRinged && text.suggested,
    outcome && extras?.describeOutcome(outcome),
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
        aria-disabled={props.isDisabled}
        data-index={props.index}
        data-mark={pieceMark}
        data-seat={props.seat}
        data-taken={mark && true}
        data-last={props.isLast}
        data-winning={isWinning || undefined}
        style={isWinning ? { "--place": props.winningPlace } : undefined}
        data-losing={props.isLosing}
        data-vanishing={props.vanishes}
        data-resting={props.isResting}
        data-aimed={isAimed}
        data-ringed={props.isRinged}
        data-sent={isSent}
        data-faded={props.isFaded}
        data-pressed={props.isPressed}
        data-placed={isPlaced}
      >
        {(mark || isAimed || isSent || isPlaced) && pieceMark && face && (
          <Piece key={pieceMark} mark={pieceMark} face={face} />
        )}
        {props.hasVanished && pieceMark && face && (
          <span class="vanished">
            <Piece mark={pieceMark} face={face} />
          </span>
        )}
        {extras && outcome.marked && !isAimed && <extras.OutcomeBadge {...outcome} />}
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
