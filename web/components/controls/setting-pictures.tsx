import type { JSX } from "preact";
import type { LocalOpponent } from "../../foundation/core/opponents";
import { LEVELS_BY_STRENGTH, type Level } from "../../foundation/core/protocol";
import { Picture } from "../../foundation/ui/picture";
import { Stars } from "../../foundation/ui/stars";
import type { Theme } from "../../state/preferences/preferences";
import { MarkShape } from "../board/mark";
import { Face } from "../faces/face";
import "./setting-pictures.css";
import twoPlayers from "./two-players.svg?inline";

export function OpponentPicture({ opponent }: { opponent: LocalOpponent }): JSX.Element {
  if (opponent === "computer") return <Face face="roboto" />;
  return <Picture src={twoPlayers} class="two-players" />;
}

/** Playmate has none. */
export function LevelStars({ level }: { level: Level }): JSX.Element {
  return <Stars lit={LEVELS_BY_STRENGTH.indexOf(level)} of={LEVELS_BY_STRENGTH.length - 1} />;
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
