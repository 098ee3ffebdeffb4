import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "../../foundation/ui/announcer";
import { openDialog } from "../../state/navigation/dialogs";
import type { Side } from "../../state/players/players";
import { boardNote } from "../board/board-note";
import { statusExtras } from "./deferred";
import "./prompt.css";

interface PromptProps {
  sentence: string;
  /** Shown and spoken before the sentence. Screen readers get it as an announcement instead. */
  note?: string | undefined;
  /** What to say aloud, if not the sentence. Null says nothing. */
  spoken?: string | null;
  /** For screen readers: what has just happened on the board. */
  announcement?: string;
  /** Changes when the same announcement should be read again. */
  turnId?: number | string;
  /** Whom the sentence is about. */
  about?: Side | undefined;
  isCelebration?: boolean;
  children?: ComponentChildren;
}

/** Past this many code units the sentence is set smaller, to leave the board its room. */
const SHORT_SENTENCE = 26;

/** The line of text next to the board. Children, such as the clock, are shown beside it. */
export function Prompt(given: PromptProps): JSX.Element {
  const aboutTap = boardNote.value;
  const props = aboutTap ? { ...given, sentence: aboutTap, note: "", spoken: aboutTap } : given;
  const { sentence, note = "", spoken = sentence, announcement = "", turnId, about } = props;
  const Speech = statusExtras.value?.Speech;
  // `role="status"` announces changes but not its initial text, so announce that here.
  // It may change behind a dialog, so take it when it can first be heard.
  const wasUncovered = useRef(false);
  wasUncovered.current ||= openDialog.value === null;
  useLayoutEffect(() => {
    if (wasUncovered.current) announce(sentence);
  }, [wasUncovered.current]);
  useLayoutEffect(() => announce(announcement), [announcement, turnId]);
  return (
    <div class="status-area">
      {Speech && <Speech sentence={note && spoken ? `${note} ${spoken}` : spoken} />}
      <div
        class="status-line"
        data-long={note.length + sentence.length > SHORT_SENTENCE || undefined}
      >
        <p
          role="status"
          class="status"
          data-celebration={props.isCelebration || undefined}
          data-seat={about?.seat}
          data-mark={about?.mark}
        >
          {note && <span aria-hidden="true">{`${note} `}</span>}
          {sentence}
        </p>
        {props.children}
      </div>
    </div>
  );
}
