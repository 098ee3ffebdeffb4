// What stands over the board until both seats are taken.

import { Play } from "lucide";
import type { JSX } from "preact";
import { Hand } from "../board/notes";
import type { Character } from "../core/protocol";
import { CharacterChoice } from "../players/character-choice";
import { LinkBox } from "../share/link-box";
import { isLoopback } from "../share/links";
import { QrCode } from "../share/qr-code";
import { Button } from "../ui/button";
import { words } from "../words/words";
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
