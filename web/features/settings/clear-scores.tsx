import { useSignal } from "@preact/signals";
import { Eraser, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../foundation/ui/button";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { LocalMatch } from "../../state/match/local-match";

export function ClearScores({ match }: { match: LocalMatch }): JSX.Element {
  const text = dialogWords.value.settings;
  const stage = useSignal<"idle" | "asking" | "cleared">("idle");
  const isAsking = stage.value === "asking";
  const first = useRef<HTMLButtonElement>(null);
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (stage.value !== "idle") group.current?.scrollIntoView({ block: "nearest" });
  }, [stage.value]);

  const clear = (): void => {
    match.send({ type: "clear-scores" });
    stage.value = "cleared";
    first.current?.focus();
  };
  // The first button becomes "Keep them", so that Enter pressed twice clears nothing.
  return (
    <fieldset class="clear-scores" ref={group}>
      <legend class="legend">{text.scores}</legend>
      <p aria-live="assertive">
        {isAsking && text.clearQuestion}
        {stage.value === "cleared" && text.cleared}
      </p>
      <div class="button-row">
        <Button
          ref={first}
          icon={isAsking ? Undo2 : Eraser}
          label={isAsking ? text.clearNo : text.clearScores}
          isDisabled={!match.view.value.actions.clearScores}
          onClick={() => {
            stage.value = isAsking ? "idle" : "asking";
          }}
        />
        {isAsking && <Button class="primary" icon={Eraser} label={text.clearYes} onClick={clear} />}
      </div>
    </fieldset>
  );
}
