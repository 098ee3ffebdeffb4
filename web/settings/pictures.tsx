import type { JSX } from "preact";
import { MarkShape } from "../board/mark";
import { LEVELS, type Level, type Opponent } from "../core/protocol";
import { Face } from "../players/face";
import { preferences, type Theme } from "../preferences/preferences";
import "./pictures.css";

export function OpponentPicture({ opponent }: { opponent: Opponent }): JSX.Element {
  if (opponent === "computer") return <Face face="roboto" />;
  const { one, two } = preferences.value.characters;
  return (
    <span class="pair">
      <Face face={one} />
      <Face face={two} />
    </span>
  );
}

const STAR = "l2.9 5.6 6.1 1-4.4 4.4 1 6.2-5.6-2.8-5.6 2.8 1-6.2-4.4-4.4 6.1-1z";

export function Stars({ level }: { level: Level }): JSX.Element {
  return (
    <svg class="stars" viewBox="0 0 105 21" aria-hidden="true">
      {LEVELS.map((each, index) => (
        <path
          key={each}
          d={`M${10.5 + index * 21} 2${STAR}`}
          data-lit={index <= LEVELS.indexOf(level) || undefined}
        />
      ))}
    </svg>
  );
}

/** A grid that is finer for a larger board, though never too fine to see. */
export function BoardPicture({ side }: { side: number }): JSX.Element {
  const count = Math.round(Math.sqrt(side * 2.7));
  const rules = Array.from({ length: count - 1 }, (_, index) => {
    const at = 2 + (20 * (index + 1)) / count;
    return `M${at} 2v20M2 ${at}h20`;
  });
  return (
    <svg class="icon board-picture" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="2" y="2" width="20" height="20" rx="3" />
      <path d={rules.join("")} stroke-width={4.8 / count} />
    </svg>
  );
}

export function ThemePicture({ theme }: { theme: Theme }): JSX.Element {
  return (
    <span class="theme-picture" data-theme={theme}>
      <span data-mark="x" data-seat="one">
        <MarkShape mark="x" theme={theme} />
      </span>
      <span data-mark="o" data-seat="two">
        <MarkShape mark="o" theme={theme} />
      </span>
    </span>
  );
}
