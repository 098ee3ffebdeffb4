import { signal } from "@preact/signals";
import type { JSX } from "preact";

const latest = signal({ count: 0, text: "" });

/** Tells a screen reader something that the eye gets from the board. The same words may repeat. */
export function announce(text: string): void {
  if (text) latest.value = { count: latest.peek().count + 1, text };
}

/** Stays in the page through every screen: a live region that has just appeared is not read. */
export function Announcer(): JSX.Element {
  const { count, text } = latest.value;
  return (
    <p class="unseen announcer" aria-live="polite" aria-atomic="true">
      <span key={count}>{text}</span>
    </p>
  );
}
