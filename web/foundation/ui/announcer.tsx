import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { afterPaint } from "./after-paint";

const latest = signal({ count: 0, text: "" });

/** What waits for a dialog to close. Null while none is open. */
let held: string[] | null = null;
let isCovered = false;
/** The latest announcement was made in this frame, so a dialog that opens now would silence it. */
let isUnheard = false;

/** Of what has happened behind a dialog, this many of the latest things are worth hearing. */
const MAX_HELD = 3;

/** Has screen readers read out `text`, even if it is the same as last time. */
export function announce(text: string): void {
  if (!text) return;
  if (held) {
    held = [...held, text].slice(-MAX_HELD);
    return;
  }
  latest.value = { count: latest.peek().count + 1, text };
  isUnheard = true;
  afterPaint(() => {
    isUnheard = false;
  });
}

/** A modal dialog makes the live region inert, so announcements wait until it has gone. */
export function holdAnnouncements(mustWait: boolean): void {
  isCovered = mustWait;
  if (mustWait && !held) {
    held = isUnheard ? [latest.peek().text] : [];
    if (isUnheard) latest.value = { ...latest.peek(), text: "" };
  } else if (!mustWait && held) afterPaint(release);
}

function release(): void {
  if (isCovered || !held) return;
  const text = held.join(" ");
  held = null;
  announce(text);
}

/**
 * The ARIA live region. It stays mounted on every screen, because a newly added one is not read.
 */
export function Announcer(): JSX.Element {
  const { count, text } = latest.value;
  return (
    <p class="visually-hidden announcer" aria-live="polite" aria-atomic="true">
      {text && <span key={count}>{text}</span>}
    </p>
  );
}
