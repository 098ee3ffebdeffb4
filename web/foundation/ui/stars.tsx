import type { JSX } from "preact";
import "./stars.css";

const STAR = "l2.9 5.6 6.1 1-4.4 4.4 1 6.2-5.6-2.8-5.6 2.8 1-6.2-4.4-4.4 6.1-1z";

export function Stars({ lit, of }: { lit: number; of: number }): JSX.Element {
  const middles = Array.from({ length: of }, (_, index) => 10.5 + index * 21);
  return (
    <svg class="stars" viewBox={`0 0 ${of * 21} 21`} aria-hidden="true">
      {middles.map((middle, index) => (
        <path key={middle} d={`M${middle} 2${STAR}`} data-lit={index < lit || undefined} />
      ))}
    </svg>
  );
}
