import { Flag, Play } from "lucide";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ConfirmDialog } from "../../components/dialog/confirm-dialog";
import { Dialog } from "../../components/dialog/dialog";
import { LinkDialog } from "../../components/share/link-dialog";
import type { Room } from "../../foundation/core/room-protocol";
import { dialogWords } from "../../state/i18n/dialog-words";
import { onlineWords } from "../../state/i18n/online-words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { playersOf } from "../../state/players/players";
import { chooseCharacter } from "../../state/preferences/preferences";
import { HelpDialog } from "../help/help-dialog";
import { RuleDialog } from "../help/rule-dialog";
import { useRuleIntroduction } from "../help/use-rule-introduction";
import { AppearanceSettings } from "../settings/appearance-settings";
import { CharacterChoice } from "../settings/character-choice";
import { PiecesSwitch } from "../settings/pieces-switch";
import { ClassDialog } from "./class-dialog";
import { NewRoomDialog } from "./new-room-dialog";
import { freeCharacter, playersIn } from "./perspective";
import type { RoomSession } from "./room-session";

interface RoomDialogProps {
  session?: RoomSession;
  room: Room | null;
  match: LocalMatch;
}

/** The dialog that is open over a room, if any. */
export function RoomDialog({ session, room, match }: RoomDialogProps): ComponentChild {
  const text = dialogWords.value;
  const view = room?.view ?? match.view.value;
  useRuleIntroduction(room?.view.board.variant ?? "standard");
  switch (openDialog.value) {
    case "settings":
      return (
        <Dialog title={text.settings.title}>
          <AppearanceSettings />
        </Dialog>
      );
    case "help":
      return <HelpDialog board={view.board} players={room ? playersIn(room) : playersOf(view)} />;
    case "rule":
      return room && <RuleDialog game={view.board.variant} players={playersIn(room)} />;
    case "board":
      return <NewRoomDialog like={view} from={room} />;
    case "class-code":
      return <ClassDialog />;
    case "link":
      return (
        room &&
        session && (
          <LinkDialog
            title={onlineWords.value.invite}
            about={onlineWords.value.watchAbout}
            label={onlineWords.value.link}
            link={session.linkTo(room)}
          />
        )
      );
    case "player-one":
      return room && session && <CharacterDialog session={session} room={room} />;
    case "resign":
      return room && session && <ResignDialog session={session} room={room} />;
    default:
      return null;
  }
}

function CharacterDialog({ session, room }: { session: RoomSession; room: Room }): JSX.Element {
  const [character, setCharacter] = useState(room.players.one?.character ?? freeCharacter(room));
  return (
    <Dialog title={dialogWords.value.players.character}>
      <CharacterChoice
        isLegendHidden
        value={character}
        taken={room.players.two?.character}
        onChange={(chosen) => {
          setCharacter(chosen);
          chooseCharacter("one", chosen);
          session.send({ type: "join", character: chosen });
        }}
        onDone={closeDialog}
      />
      <PiecesSwitch />
    </Dialog>
  );
}

function ResignDialog({ session, room }: { session: RoomSession; room: Room }): JSX.Element {
  const text = onlineWords.value;
  const { turnId, actions } = room.view;
  // Close the dialog if the game ends while it is open.
  useLayoutEffect(() => {
    if (!actions.resign) closeDialog();
  }, [actions.resign]);
  return (
    <ConfirmDialog
      title={text.resign}
      no={{ icon: Play, label: text.resignNo }}
      yes={{ icon: Flag, label: text.resignYes }}
      onYes={() => session.send({ type: "resign", turnId })}
    >
      <p>{text.resignQuestion(playersIn(room).two.name)}</p>
    </ConfirmDialog>
  );
}
