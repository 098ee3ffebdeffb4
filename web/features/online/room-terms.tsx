import { Timer } from "lucide";
import type { JSX } from "preact";
import { BoardPicture } from "../../components/controls/setting-pictures";
import type { View } from "../../foundation/core/protocol";
import { Icon } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import "./room-terms.css";

/** A room's board and clock, in one line. */
export function RoomTerms({ view: { board, clock } }: { view: View }): JSX.Element {
  const text = words.value;
  return (
    <span class="room-terms">
      <span>
        <BoardPicture side={Math.max(board.width, board.height)} />
        {`${board.width}×${board.height} · ${text.board.inARow(board.line)}`}
      </span>{" "}
      {clock && (
        <span>
          <Icon shape={Timer} />
          {text.status.seconds(clock.limit / 1000)}
        </span>
      )}
    </span>
  );
}
