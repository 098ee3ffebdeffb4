import { Timer } from "lucide";
import type { JSX } from "preact";
import { BoardLabel } from "../../components/controls/board-label";
import type { BoardView, MoveClock } from "../../foundation/core/protocol";
import { Icon } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import "./room-terms.css";

/** A room's board and clock, in one line. */
export function RoomTerms({ board, clock }: { board: BoardView; clock: MoveClock }): JSX.Element {
  const text = words.value;
  return (
    <span class="room-terms">
      <span>
        <BoardLabel board={board} />
      </span>{" "}
      {clock !== "off" && (
        <span>
          <Icon shape={Timer} />
          {text.status.seconds(Number(clock))}
        </span>
      )}
    </span>
  );
}
