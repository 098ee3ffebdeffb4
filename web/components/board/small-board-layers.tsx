// What Ultimate draws behind its cells and over them.

import type { JSX } from "preact";
import type { SmallBoardView } from "../../foundation/core/protocol";
import { ownerOf, type Players, type Side } from "../../state/players/players";
import { Piece } from "./mark";
import "./small-boards.css";

/** A plate under each small board. Those in play are lit in the colour of the side to move. */
export function SmallBoardPlates(props: { boards: SmallBoardView[]; mover: Side }): JSX.Element {
  const { mark, seat } = props.mover;
  return (
    <div class="small-boards" data-mark={mark} data-seat={seat}>
      {props.boards.map(({ corner, inPlay }) => (
        <div key={corner} class="plate" data-in-play={inPlay || undefined} />
      ))}
    </div>
  );
}

interface SmallBoardCoversProps {
  boards: SmallBoardView[];
  players: Players<Side>;
  /** The places of the boards that the cell under the finger sends `opponent` to. */
  targets: number[];
  opponent: Side;
  /** The places of the boards that have won the game, in the order of their row. */
  winning: number[];
}

/** A veil on each board that is not in play, a large piece on each won one, and a frame round each target. */
export function SmallBoardCovers(props: SmallBoardCoversProps): JSX.Element {
  const { players, targets, opponent, winning } = props;
  return (
    <div class="small-boards covers" aria-hidden="true">
      {props.boards.map(({ corner, winner, inPlay }, place) => {
        const isTarget = targets.includes(place);
        const side = winner ? ownerOf(winner, players) : isTarget ? opponent : undefined;
        return (
          <div
            key={corner}
            data-mark={side?.mark}
            data-seat={side?.seat}
            data-owned={winner ?? undefined}
            data-veiled={!inPlay || undefined}
            data-target={isTarget || undefined}
            data-winning={winning.includes(place) || undefined}
            style={{ "--place": winning.indexOf(place) }}
          >
            {side && <Piece key={winner} mark={side.mark} face={side.face} />}
          </div>
        );
      })}
    </div>
  );
}
