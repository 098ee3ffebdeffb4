import { useSignal } from "@preact/signals";
import { Minus, Play, Plus, SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { acceptsSettings } from "../core/core";
import type { LocalMatch } from "../match/local-match";
import { Button, RoundButton } from "../ui/button";
import { Choice } from "../ui/choice";
import { closeDialog, Dialog } from "../ui/dialog";
import { Icon } from "../ui/picture";
import { words } from "../words/words";
import "./board-choice.css";
import { BoardPicture } from "./pictures";

const STANDARD = new Map([
  ["3x3/3", { side: 3, line: 3 }],
  ["6x6/4", { side: 6, line: 4 }],
  ["9x9/5", { side: 9, line: 5 }],
  ["15x15/5", { side: 15, line: 5 }],
]);

const MEASURES = ["width", "height", "line"] as const;
type Draft = Record<(typeof MEASURES)[number], number>;

export function BoardDialog({ match }: { match: LocalMatch }): JSX.Element {
  return (
    <Dialog title={words.value.board.name}>
      <BoardChoice match={match} isAlone />
    </Dialog>
  );
}

export function BoardChoice(props: { match: LocalMatch; isAlone?: boolean }): JSX.Element {
  const { match, isAlone } = props;
  const text = words.value.board;
  const { name } = match.view.value.board;
  // A new board ends the game, so one that the arrow keys only pass over must not count. It
  // waits here for a tap, for Enter, or for the dialog to close.
  const draft = useSignal<string | null>(null);
  const apply = (): void => {
    if (draft.value === null || draft.value === "custom") return;
    match.configure({ board: draft.value });
    draft.value = null;
  };
  useLayoutEffect(() => apply, []);
  const value = draft.value ?? (STANDARD.has(name) ? name : "custom");
  return (
    <>
      <Choice
        legend={text.name}
        class={isAlone ? "listed untitled" : "boards"}
        options={[...STANDARD.keys(), "custom"]}
        value={value}
        label={(option) => {
          const board = STANDARD.get(option);
          if (!board) return text.custom;
          return (
            <>
              {board.side}×{board.side} <small>{text.inARow(board.line)}</small>
            </>
          );
        }}
        picture={(option) => {
          const board = STANDARD.get(option);
          return board ? <BoardPicture side={board.side} /> : <Icon shape={SlidersHorizontal} />;
        }}
        onChange={(board) => {
          draft.value = board;
        }}
        onDone={(board) => {
          apply();
          if (isAlone && board !== "custom") closeDialog();
        }}
      />
      {value === "custom" && <CustomBoard match={match} />}
    </>
  );
}

/** The game in progress stays until Play. Whether a board can be played is the core's to say. */
function CustomBoard({ match }: { match: LocalMatch }): JSX.Element {
  const text = words.value.board;
  const { width, height, line } = match.view.value.board;
  const draft = useSignal<Draft>({ width, height, line });
  const nameOf = (board: Draft): string => `${board.width}x${board.height}/${board.line}`;
  const fits = (board: Draft): boolean => acceptsSettings({ board: nameOf(board) });
  const isFitting = fits(draft.value);

  return (
    <div class="custom-board">
      {MEASURES.map((measure) => {
        const set = (count: number): void => {
          draft.value = { ...draft.value, [measure]: count };
        };
        const count = draft.value[measure];
        const stepper = (by: 1 | -1): JSX.Element => (
          <RoundButton
            icon={by > 0 ? Plus : Minus}
            label={(by > 0 ? text.more : text.fewer)(text[measure])}
            isOff={isFitting && !fits({ ...draft.value, [measure]: count + by })}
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
            />
            {stepper(1)}
          </div>
        );
      })}
      <p id="custom-problem" class="problem" aria-live="polite">
        {!isFitting && text.limits}
      </p>
      <Button
        class="primary"
        icon={Play}
        label={words.value.actions.play}
        isOff={!isFitting}
        onClick={() => {
          match.configure({ board: nameOf(draft.value) });
          closeDialog();
        }}
      />
    </div>
  );
}
