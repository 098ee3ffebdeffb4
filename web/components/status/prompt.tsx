import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { announce } from "../../foundation/ui/announcer";
import type { Side } from "../../state/players/players";
import { useSpeech } from "../../state/sound/speech";
import "./prompt.css";

interface PromptProps {
  sentence: string;
  /** What to say aloud, if not the sentence. Null says nothing. */
  spoken?: string | null;
  /** For screen readers: what has just happened on the board. */
  news?: string;
  /** Changes when the same news has happened again. */
  turnId?: number | string;
  /** Whom the sentence is about. */
  about?: Side | undefined;
  isCheer?: boolean;
  children?: ComponentChildren;
}

/** Past this many code units the sentence is set smaller, to leave the board its room. */
const SHORT_SENTENCE = 26;

/** The one line of text by the board, and whatever stands beside it. */
export function Prompt(props: PromptProps): JSX.Element {
  const { sentence, spoken = sentence, news = "", turnId, about } = props;
  useSpeech(spoken);
  // The status below announces its own changes, but not the words that it starts with.
  useLayoutEffect(() => announce(sentence), []);
  useLayoutEffect(() => announce(news), [news, turnId]);
  return (
    <div class="status-place">
      <div class="status-line" data-long={sentence.length > SHORT_SENTENCE || undefined}>
        <p
          role="status"
          class="status"
          data-cheer={props.isCheer || undefined}
          data-seat={about?.seat}
          data-mark={about?.mark}
        >
          {sentence}
        </p>
        {props.children}
      </div>
    </div>
  );
}
