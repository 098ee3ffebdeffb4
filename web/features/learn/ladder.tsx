import type { JSX } from "preact";
import { LEVELS_BY_STRENGTH, type Level } from "../../foundation/core/protocol";
import "./ladder.css";

/** Rising bars that show how hard something is. Stars here would seem to have been earned. */
export function Ladder(props: {
  reached: number;
  of: number;
  label?: string | undefined;
}): JSX.Element {
  const { reached, of, label } = props;
  return (
    <span class="ladder" {...(label && { role: "img", "aria-label": label })}>
      {Array.from({ length: of }, (_, index) => (
        <span
          key={index}
          data-reached={index < reached || undefined}
          style={{ height: `${(100 * (index + 2)) / (of + 1)}%` }}
        />
      ))}
    </span>
  );
}

export function LevelLadder({ level }: { level: Level }): JSX.Element {
  return <Ladder reached={LEVELS_BY_STRENGTH.indexOf(level) + 1} of={LEVELS_BY_STRENGTH.length} />;
}
