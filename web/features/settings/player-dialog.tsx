import type { JSX } from "preact";
import { Dialog } from "../../components/dialog/dialog";
import type { Seat } from "../../foundation/core/protocol";
import { dialogWords } from "../../state/i18n/dialog-words";
import { otherSeat, type Players } from "../../state/players/players";
import { chooseCharacter, preferences } from "../../state/preferences/preferences";
import { CharacterChoice } from "./character-choice";
import { NameForm } from "./name-form";
import { PiecesSwitch } from "./pieces-switch";

export function PlayerDialog({ seat, players }: { seat: Seat; players: Players }): JSX.Element {
  const other = players[otherSeat(seat)].face;
  return (
    <Dialog title={dialogWords.value.players.edit}>
      <NameForm seat={seat} />
      <CharacterChoice
        value={preferences.value.characters[seat]}
        taken={other === "roboto" ? undefined : other}
        onChange={(character) => chooseCharacter(seat, character)}
      />
      <PiecesSwitch />
    </Dialog>
  );
}
