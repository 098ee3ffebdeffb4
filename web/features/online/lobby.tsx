// What stands over the board until both seats are taken.

import { Play } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../../components/board/annotations";
import { LinkBox } from "../../components/share/link-box";
import { isLoopback } from "../../components/share/links";
import { QrCode } from "../../components/share/qr-code";
import type { Character } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { words } from "../../state/i18n/words";
import { CharacterChoice } from "../settings/character-choice";
import "./lobby.css";

/** For the host. */
export function InvitePanel({ link }: { link: string }): JSX.Element {
  const { online, share } = words.value;
  return (
    <div class="lobby">
      {isLoopback(link) ? <p class="problem">{share.onlyHere}</p> : <p>{online.inviteAbout}</p>}
      <QrCode link={link} />
      <LinkBox label={online.link} link={link} />
    </div>
  );
}

interface JoinPanelProps {
  character: Character;
  taken: Character | undefined;
  isJoining: boolean;
  onChoose(character: Character): void;
  onJoin(): void;
}

/** For whoever opens the link. It takes no reading: faces to pick from, and a hand on Join. */
export function JoinPanel(props: JoinPanelProps): JSX.Element {
  return (
    <div class="lobby">
      <CharacterChoice
        isUntitled
        value={props.character}
        taken={props.taken}
        onChange={props.onChoose}
      />
      <Button
        class="primary join"
        icon={Play}
        label={words.value.online.join}
        isOff={props.isJoining}
        onClick={props.onJoin}
      >
        {!props.isJoining && <Hand />}
      </Button>
    </div>
  );
}
