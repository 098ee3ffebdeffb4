// The panels that cover the board until both seats are taken.

import { Play } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../../components/board/annotations";
import { LinkBox } from "../../components/share/link-box";
import { OnlyHere } from "../../components/share/only-here";
import { QrCode } from "../../components/share/qr-code";
import { isLoopback } from "../../foundation/core/loopback";
import type { Character, View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { onlineWords } from "../../state/i18n/online-words";
import { CharacterChoice } from "../settings/character-choice";
import "./lobby.css";
import { RoomTerms } from "./room-terms";

/** Shows the host the room's link and, if another device can open it, its QR code. */
export function InvitePanel({ link }: { link: string }): JSX.Element {
  const online = onlineWords.value;
  return (
    <div class="lobby">
      <p>{isLoopback(link) ? <OnlyHere /> : online.inviteAbout}</p>
      {!isLoopback(link) && <QrCode link={link} />}
      <LinkBox label={online.link} link={link} />
    </div>
  );
}

interface JoinPanelProps {
  view: View;
  character: Character;
  taken: Character | undefined;
  isJoining: boolean;
  onChoose(character: Character): void;
  onJoin(): void;
}

/** Lets a guest pick a character and join. It needs no reading: a hand points at Join. */
export function JoinPanel(props: JoinPanelProps): JSX.Element {
  return (
    <div class="lobby">
      <RoomTerms board={props.view.board} clock={props.view.settings.clock} />
      <CharacterChoice
        isLegendHidden
        value={props.character}
        taken={props.taken}
        onChange={props.onChoose}
      />
      <Button
        class="primary join"
        icon={Play}
        label={onlineWords.value.join}
        isDisabled={props.isJoining}
        onClick={props.onJoin}
      >
        {!props.isJoining && <Hand />}
      </Button>
    </div>
  );
}
