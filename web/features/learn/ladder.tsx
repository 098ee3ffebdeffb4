import type { JSX } from "preact";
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
