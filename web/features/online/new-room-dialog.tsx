import { Play } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog/dialog";
import type { View } from "../../foundation/core/protocol";
import type { Room } from "../../foundation/core/room-protocol";
import { Button } from "../../foundation/ui/button";
import { onlineWords } from "../../state/i18n/online-words";
import { navigate } from "../../state/navigation/navigation";
import { BoardTiles, tileOf } from "../settings/board-choice";
import { ClockChoice } from "../settings/clock-choice";
import { CustomBoard } from "../settings/custom-board";

/**
 * A room's board and clock cannot change, so choosing others creates a new room. A player of `from`
 * keeps their character, and their opponent is offered the new room.
 */
export function NewRoomDialog({ like, from }: { like: View; from: Room | null }): JSX.Element {
  const text = onlineWords.value;
  const [tile, setTile] = useState(tileOf(like.board.name));
  const [clock, setClock] = useState(like.settings.clock);
  const character = from?.you ? from.players.one?.character : undefined;
  const invites = from?.you && from.players.two ? from.room : undefined;
  const make = (board: string): void =>
    navigate({ kind: "room", setup: { board, clock }, character, invites });
  return (
    <Dialog title={text.newRoom}>
      {from && <p class="help-text">{invites ? text.newRoomInvites : text.newRoomAbout}</p>}
      <ClockChoice clock={clock} onChange={setClock} />
      <BoardTiles value={tile} onChange={setTile} />
      {tile === "custom" ? (
        <CustomBoard from={like.board} onPlay={make} />
      ) : (
        <Button class="primary" icon={Play} label={text.makeRoom} onClick={() => make(tile)} />
      )}
    </Dialog>
  );
}
