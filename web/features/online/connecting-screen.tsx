import door from "emoji:door";
import globe from "emoji:globe-showing-europe-africa";
import { Play, Plus, RotateCw, Unplug } from "lucide";
import type { JSX } from "preact";
import { GameHeader } from "../../components/controls/header";
import { Frame } from "../../components/layout/screen-layout";
import { Button } from "../../foundation/ui/button";
import { Icon, Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { opens } from "../../state/navigation/dialogs";
import { goTo } from "../../state/navigation/navigation";
import { useSpeech } from "../../state/sound/speech";
import "./connecting-screen.css";
import type { RoomSocket } from "./room-socket";

/** Shown on the way into a room, or in place of one that cannot be entered. */
export function Doorstep({
  socket,
  match,
}: {
  socket: RoomSocket;
  match: LocalMatch;
}): JSX.Element {
  const text = words.value;
  const trouble = socket.trouble.value;
  const isGone = trouble === "no-such-room" || trouble === "damaged-room";
  const isCutOff = trouble === "offline" || trouble === "unreachable" || trouble === "refused";
  useSpeech(trouble && text.online.troubles[trouble]);
  return (
    <Frame board={{ width: 1, height: 1 }} header={<GameHeader match={match} />}>
      <div class="stage">
        <div class="doorstep" data-waiting={!trouble || undefined}>
          {/* An icon is part of the script, so it shows even with no network. */}
          {isCutOff ? <Icon shape={Unplug} /> : <Picture src={isGone ? door : globe} />}
          <p role="status">{trouble ? text.online.troubles[trouble] : text.online.connecting}</p>
          {trouble && (
            <div class="button-row">
              {isGone && (
                <Button
                  class="primary"
                  icon={Plus}
                  label={text.online.newRoom}
                  {...opens("board")}
                />
              )}
              {!isGone && trouble !== "no-server" && (
                <Button
                  class="primary"
                  icon={RotateCw}
                  label={text.retry}
                  onClick={() => socket.insist()}
                />
              )}
              <Button icon={Play} label={text.online.playHere} onClick={() => goTo(null)} />
            </div>
          )}
        </div>
      </div>
    </Frame>
  );
}
