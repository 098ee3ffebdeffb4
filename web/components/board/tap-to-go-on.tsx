import type { ComponentChildren, JSX } from "preact";
import type { Milliseconds } from "../../foundation/core/protocol";
import { useStableFor } from "../../foundation/ui/use-stable-for";

/** A child who taps fast still gets to see the end. */
const SHOW_RESULT_FOR: Milliseconds = 1000;
/** From the start of one tap to the end of the next. */
const DOUBLE_TAP_TIME: Milliseconds = 500;

/** The second half of a double tap on a finished board must not mark the next one. */
let clearedAt = -Infinity;

interface TapToGoOnProps {
  /** False until the board is finished. Another value is another result. */
  result: string | number | false;
  onGoOn(): void;
  children: ComponentChildren;
}

/** For a child who cannot read a button: a tap anywhere on a finished board goes on. */
export function TapToGoOn({ result, onGoOn, children }: TapToGoOnProps): JSX.Element {
  const hasSeenResult = useStableFor(result, SHOW_RESULT_FOR);
  const clearBoard = ({ timeStamp }: Event): void => {
    clearedAt = timeStamp;
    onGoOn();
  };
  const ignoreIfSoon = (event: Event): void => {
    if (event.timeStamp - clearedAt < DOUBLE_TAP_TIME) event.stopPropagation();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a key on a cell arrives as a click.
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the board's buttons.
    <div
      style={{ display: "contents" }}
      onPointerDown={hasSeenResult ? clearBoard : undefined}
      onPointerDownCapture={ignoreIfSoon}
      onClickCapture={(event) => event.detail > 0 && ignoreIfSoon(event)}
      onClick={({ detail }) => hasSeenResult && detail === 0 && onGoOn()}
    >
      {children}
    </div>
  );
}
