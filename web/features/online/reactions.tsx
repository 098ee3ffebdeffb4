import clap from "emoji:clapping-hands";
import wow from "emoji:face-with-open-mouth";
import laugh from "emoji:grinning-squinting-face";
import heart from "emoji:red-heart";
import think from "emoji:thinking-face";
import hello from "emoji:waving-hand";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Milliseconds, Seat } from "../../foundation/core/protocol";
import { REACTIONS, type Reaction, type Room } from "../../foundation/core/room-protocol";
import { Picture } from "../../foundation/ui/picture";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { onlineWords } from "../../state/i18n/online-words";
import "./reactions.css";

const PICTURES: Record<Reaction, string> = { hello, clap, laugh, wow, think, heart };

const SHOWN_FOR: Milliseconds = 3000;
/** At most one reaction is sent in this time, however fast the buttons are tapped. */
const MIN_INTERVAL: Milliseconds = 700;

export function ReactionBar({ onReact }: { onReact(reaction: Reaction): void }): JSX.Element {
  const text = onlineWords.value;
  const sentAt = useRef(-MIN_INTERVAL);
  const react = (reaction: Reaction): void => {
    if (performance.now() - sentAt.current < MIN_INTERVAL) return;
    sentAt.current = performance.now();
    onReact(reaction);
  };
  return (
    <fieldset class="reactions" aria-label={text.react}>
      {REACTIONS.map((reaction) => (
        <button
          type="button"
          class="button round"
          key={reaction}
          aria-label={text.reactions[reaction]}
          title={text.reactions[reaction]}
          onClick={() => react(reaction)}
        >
          <Picture src={PICTURES[reaction]} />
        </button>
      ))}
    </fieldset>
  );
}

/** A seat's latest reaction, for a moment. It makes no sound, and never covers the board. */
export function ReactionBubble({ room, seat }: { room: Room; seat: Seat }): JSX.Element | null {
  const [latest, setLatest] = useState<Room["reactions"][number]>();
  useLayoutEffect(() => {
    const fresh = room.reactions.filter((each) => each.seat === seat).at(-1);
    if (fresh) setLatest(fresh);
  }, [room, seat]);
  const isOld = useStableFor(latest, SHOWN_FOR);
  if (!latest || isOld) return null;
  return (
    <span class="bubble" key={latest} data-reaction={latest.reaction}>
      <Picture src={PICTURES[latest.reaction]} />
    </span>
  );
}
