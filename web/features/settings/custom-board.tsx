import { useSignal } from "@preact/signals";
import { Minus, Play, Plus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { acceptsSettings } from "../../foundation/core/core";
import { Button, RoundButton } from "../../foundation/ui/button";
import { dialogWords } from "../../state/i18n/dialog-words";
import { useSaveOnDismiss } from "../../state/navigation/dialogs";
import "./custom-board.css";

const MEASURES = ["width", "height", "line"] as const;
type Draft = Record<(typeof MEASURES)[number], number>;

interface CustomBoardProps {
  from: Draft;
  onPlay(board: string): void;
  /** A size that was changed is also played when the dialog is closed. */
  playsOnDismiss?: boolean;
}

/** A form for any board size. The core validates the size. */
export function CustomBoard({ from, onPlay, playsOnDismiss }: CustomBoardProps): JSX.Element {
  const text = dialogWords.value.board;
  const { width, height, line } = from;
  const draft = useSignal<Draft>({ width, height, line });
  const nameOf = (board: Draft): string => `${board.width}x${board.height}/${board.line}`;
  const fits = (board: Draft): boolean => acceptsSettings({ board: nameOf(board) });
  const isFitting = fits(draft.value);
  const play = (): void => {
    if (fits(draft.value)) onPlay(nameOf(draft.value));
  };
  useSaveOnDismiss(() => {
    if (playsOnDismiss && nameOf(draft.value) !== nameOf(from)) play();
    return true;
  });

  // The form opens below the list of boards, which may fill a short screen.
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    form.current?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <div class="custom-board" ref={form}>
      {MEASURES.map((measure) => {
        const set = (count: number): void => {
          draft.value = { ...draft.value, [measure]: count };
        };
        const count = draft.value[measure];
        const stepper = (by: 1 | -1): JSX.Element => (
          <RoundButton
            icon={by > 0 ? Plus : Minus}
            label={(by > 0 ? text.more : text.fewer)(text[measure])}
            isDisabled={isFitting && !fits({ ...draft.value, [measure]: count + by })}
            onClick={() => set((count || 0) + by)}
          />
        );
        return (
          <div class="stepper" key={measure}>
            <label for={`custom-${measure}`}>{text[measure]}</label>
            {stepper(-1)}
            <input
              id={`custom-${measure}`}
              type="number"
              inputMode="numeric"
              value={Number.isNaN(count) ? "" : count}
              aria-describedby="custom-problem"
              onInput={(event) => set(event.currentTarget.valueAsNumber)}
              onKeyDown={(event) => {
                if (event.key !== "Enter") return;
                // Otherwise Enter would also press the button that gets the focus back.
                event.preventDefault();
                play();
              }}
            />
            {stepper(1)}
          </div>
        );
      })}
      <p id="custom-problem" class="error-text" aria-live="polite">
        {!isFitting && text.limits}
      </p>
      <Button
        class="primary"
        icon={Play}
        label={dialogWords.value.actions.play}
        isDisabled={!isFitting}
        onClick={play}
      />
    </div>
  );
}
