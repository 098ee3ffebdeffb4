import door from "emoji:door";
import globe from "emoji:globe-showing-europe-africa";
import { LogOut, RotateCw, Unplug } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Button } from "../../foundation/ui/button";
import { Icon, Picture } from "../../foundation/ui/picture";
import { onlineWords } from "../../state/i18n/online-words";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { words } from "../../state/i18n/words";
import { navigate } from "../../state/navigation/navigation";
import { useSpeech } from "../../state/sound/speech";
import { ClassCodeForm } from "../online/class-dialog";
import { isGone, type RoomSocket } from "../online/room-socket";
import "./message-screen.css";
import { TournamentHeader } from "./tournament-header";

interface MessageScreenProps {
  picture: ComponentChildren;
  sentence: string;
  isQuiet?: boolean;
  /** In the header. */
  tools?: ComponentChildren;
  children?: ComponentChildren;
}

/** A picture and one sentence, with whatever can be done about it. */
export function MessageScreen(props: MessageScreenProps): JSX.Element {
  useSpeech(props.isQuiet ? null : props.sentence);
  return (
    <ScreenLayout
      grid="page class-page"
      header={<TournamentHeader>{props.tools}</TournamentHeader>}
    >
      <div class="box class-message">
        {props.picture}
        <p role="status">{props.sentence}</p>
        {props.children}
      </div>
    </ScreenLayout>
  );
}

/** For a visitor who cannot come in. */
export function ClosedScreen(props: {
  sentence: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <MessageScreen picture={<Picture src={door} />} sentence={props.sentence}>
      {props.children}
      <Leave />
    </MessageScreen>
  );
}

/** Shown while connecting, or with the reason why that fails. */
export function TournamentConnectingScreen(props: {
  socket: RoomSocket;
  code?: string | undefined;
}): JSX.Element {
  const text = onlineWords.value;
  const error = props.socket.error.value;
  if (!error)
    return <MessageScreen picture={<Picture src={globe} />} sentence={text.connecting} isQuiet />;
  if (isGone(error) || error === "no-server") {
    return (
      <ClosedScreen sentence={text.errors[error]}>
        {error === "no-such-tournament" && <ClassCodeForm initial={props.code ?? ""} />}
      </ClosedScreen>
    );
  }
  return (
    <MessageScreen picture={<Icon shape={Unplug} />} sentence={text.errors[error]}>
      <Button
        class="primary"
        icon={RotateCw}
        label={words.value.retry}
        onClick={() => props.socket.retryNow()}
      />
      <Leave />
    </MessageScreen>
  );
}

function Leave(): JSX.Element {
  return (
    <Button icon={LogOut} label={tournamentWords.value.leave} onClick={() => navigate(null)} />
  );
}
