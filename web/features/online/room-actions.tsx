import { Flag, Hourglass, Play, Plus, QrCode, Search } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../../components/board/annotations";
import type { Room } from "../../foundation/core/room-protocol";
import { Button } from "../../foundation/ui/button";
import { onlineWords } from "../../state/i18n/online-words";
import { words } from "../../state/i18n/words";
import { opens } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import { ClassButton } from "./class-dialog";
import { sidesOf } from "./perspective";
import type { RoomSession } from "./room-session";

export function RoomActions({ session, room }: { session: RoomSession; room: Room }): JSX.Element {
  const { actions } = words.value;
  const online = onlineWords.value;
  const { view } = room;
  const isLobby = view.status.code === "waiting";
  const isAsking = session.isSending("rematch");
  const hasAsked = !view.actions.rematch || isAsking;
  const hasMoves = view.board.cells.some(({ mark }) => mark);

  // Each pair of buttons shares one position in the tree, so the focus survives the switch.
  const first =
    view.over && hasMoves ? (
      <Button
        icon={Search}
        label={actions.review}
        onClick={() =>
          navigate({
            kind: "review",
            position: view.position,
            isShared: true,
            sides: sidesOf(room),
          })
        }
      />
    ) : (
      <Button icon={QrCode} label={online.invite} {...opens("link")} />
    );
  const last = view.over ? (
    <Button
      class="primary again"
      icon={hasAsked ? Hourglass : Play}
      label={isAsking ? online.asking : hasAsked ? online.asked : actions.playAgain}
      isDisabled={hasAsked}
      onClick={() => session.send({ type: "rematch", turnId: view.turnId })}
    >
      {view.rematch && !hasAsked && <Hand />}
    </Button>
  ) : (
    <Button
      icon={Flag}
      label={online.resign}
      isDisabled={!view.actions.resign || session.isSending("resign")}
      {...opens("resign")}
    />
  );

  return (
    <div class="actions">
      {!isLobby && first}
      <Button icon={Plus} label={online.newRoom} {...opens("board")} />
      {isLobby ? <ClassButton /> : room.you && last}
    </div>
  );
}
