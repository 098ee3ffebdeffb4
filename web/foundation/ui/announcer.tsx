import { signal } from "@preact/signals";
import type { JSX } from "preact";

const latest = signal({ count: 0, text: "" });

/** Has screen readers read out `text`, even if it is the same as last time. */
export function announce(text: string): void {
  if (text) latest.value = { count: latest.peek().count + 1, text };
}

/**
 * The ARIA live region. It stays mounted on every screen, because a newly added one is not read.
 */
export function Announcer(): JSX.Element {
  const { count, text } = latest.value;
  return (
    <p class="visually-hidden announcer" aria-live="polite" aria-atomic="true">
      <span key={count}>{text}</span>
    </p>
  );
}
