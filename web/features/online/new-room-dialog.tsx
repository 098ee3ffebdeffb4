import { Play } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog/dialog";
import type { View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { onlineWords } from "../../state/i18n/online-words";
import { navigate } from "../../state/navigation/navigation";
import { BoardTiles, tileOf } from "../settings/board-choice";
import { ClockChoice } from "../settings/clock-choice";
import { CustomBoard } from "../settings/custom-board";

/** A room's board and clock cannot change, so choosing others creates a new room. */
export function NewRoomDialog({ like, isInRoom }: { like: View; isInRoom: boolean }): JSX.Element {
  const text = onlineWords.value;
  const [tile, setTile] = useState(tileOf(like.board.name));
  const [clock, setClock] = useState(like.settings.clock);
  const make = (board: string): void => navigate({ kind: "room", setup: { board, clock } });
  return (
    <Dialog title={text.newRoom}>
      {isInRoom && <p class="help-text">{text.newRoomAbout}</p>}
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
