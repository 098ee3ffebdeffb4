import { Play, X } from "lucide";
import type { JSX } from "preact";
import { focusBoard } from "../../components/board/board";
import { Face } from "../../components/faces/face";
import type { Character } from "../../foundation/core/protocol";
import { Button, RoundButton } from "../../foundation/ui/button";
import { words } from "../../state/i18n/words";
import { useSpeech } from "../../state/sound/speech";
import "./call-bar.css";

/** News from a room, and what the player can do about it. */
export interface Call {
  /** The same for as long as it is the same news. */
  key: string;
  sentence: string;
  face?: Character | undefined;
  action?: { label: string; run(): void };
  close(): void;
}

export function CallBar({ call }: { call: Call }): JSX.Element {
  const { sentence, face, action } = call;
  useSpeech(sentence);
  return (
    <div class="call-bar">
      {face && <Face face={face} />}
      <p role="alert">{sentence}</p>
      {action && (
        <Button
          class="round primary"
          icon={Play}
          label={action.label}
          title={action.label}
          onClick={action.run}
        />
      )}
      <RoundButton
        icon={X}
        label={words.value.close}
        onClick={() => {
          call.close();
          focusBoard();
        }}
      />
    </div>
  );
}
