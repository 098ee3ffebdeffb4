import door from "emoji:door";
import globe from "emoji:globe-showing-europe-africa";
import { Play, Plus, RotateCw, Unplug } from "lucide";
import type { JSX } from "preact";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Button } from "../../foundation/ui/button";
import { Icon, Picture } from "../../foundation/ui/picture";
import { onlineWords } from "../../state/i18n/online-words";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { opens } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import { useSpeech } from "../../state/sound/speech";
import { OnlineHeader } from "./online-header";
import "./connecting-screen.css";
import { isGone, type RoomSocket } from "./room-socket";

interface ConnectingScreenProps {
  socket: RoomSocket | undefined;
  match: LocalMatch;
  /** Shown under the reason. */
  note?: string | undefined;
}

/** Shown while connecting to a room, or with the reason why it cannot be entered. */
export function ConnectingScreen({ socket, match, note }: ConnectingScreenProps): JSX.Element {
  const text = onlineWords.value;
  const error = socket?.error.value ?? null;
  const isDisconnected = error === "offline" || error === "unreachable" || error === "refused";
  useSpeech(error && text.errors[error]);
  return (
    <ScreenLayout board={{ width: 1, height: 1 }} header={<OnlineHeader match={match} />}>
      <Stage>
        <div class="connecting" data-waiting={!error || undefined}>
          {/* An icon is part of the script, so it shows even with no network. */}
          {isDisconnected ? (
            <Icon shape={Unplug} />
          ) : (
            <Picture src={isGone(error) ? door : globe} />
          )}
          <p role="status">{error ? text.errors[error] : text.connecting}</p>
          {error && note && <p class="connecting-note">{note}</p>}
          {error && (
            <div class="button-row">
              {isGone(error) && (
                <Button class="primary" icon={Plus} label={text.newRoom} {...opens("board")} />
              )}
              {!isGone(error) && error !== "no-server" && (
                <Button
                  class="primary"
                  icon={RotateCw}
                  label={words.value.retry}
                  onClick={() => socket?.retryNow()}
                />
              )}
              <Button icon={Play} label={text.playHere} onClick={() => navigate(null)} />
            </div>
          )}
          {error === "no-server" && (
            <details class="connecting-note">
              <summary>{text.forHost}</summary>
              <span>{text.forHostAbout}</span>
            </details>
          )}
        </div>
      </Stage>
    </ScreenLayout>
  );
}
