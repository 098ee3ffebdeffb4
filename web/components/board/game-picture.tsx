import type { JSX } from "preact";
import type { Variant } from "../../foundation/core/protocol";
import "./game-picture.css";

const cross = (x: number, y: number, arm = 2): string =>
  `M${x - arm} ${y - arm}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
const ring = (x: number, y: number, radius = 2.2): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0`;
const hash = (x: number, y: number): string =>
  `M${x - 0.9} ${y - 2.6}v5.2m1.8 0v-5.2M${x - 2.6} ${y - 0.9}h5.2m0 1.8h-5.2`;

/** Paths in a square of 24, whose cells have their middles at 4, 12 and 20. A key is a class. */
const PICTURES: Record<Variant, Record<string, string>> = {
  standard: {
    ribbon: "M4 4 20 20",
    cross: cross(4, 4) + cross(12, 12) + cross(20, 20),
    ring: ring(20, 4) + ring(4, 12),
  },
  vanishing: {
    cross: cross(20, 12) + cross(12, 20),
    ring: ring(12, 4) + ring(4, 20),
    puff: ring(4, 4, 3) + ring(12, 12, 3),
  },
  reverse: {
    crack: "M0 13l3-2 3 2 3-2 3 2 3-2 3 2 3-2 3 2",
    slumped: cross(4, 12) + cross(12, 12) + cross(20, 12),
    ring: ring(12, 4) + ring(20, 20),
  },
  ultimate: {
    hashes: [
      hash(12, 4),
      hash(4, 12),
      hash(12, 12),
      hash(20, 12),
      hash(4, 20),
      hash(12, 20),
      hash(20, 4),
    ].join(""),
    cross: cross(4, 4, 2.4),
    ring: ring(20, 20, 2.6),
  },
};

export function GamePicture({ game }: { game: Variant }): JSX.Element {
  return (
    <svg class="icon game-picture" viewBox="0 0 24 24" aria-hidden="true">
      <path class="rules" d="M8 0v24M16 0v24M0 8h24M0 16h24" />
      {Object.entries(PICTURES[game]).map(([name, d]) => (
        <path key={name} class={name} d={d} />
      ))}
    </svg>
  );
}
