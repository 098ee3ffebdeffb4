import { History, Lightbulb, Play, RotateCw, Search, Undo2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { navigate } from "../../state/navigation/navigation";
import { Hand } from "../board/annotations";
import "./actions.css";

interface ActionsProps {
  match: LocalMatch;
  view: View;
  onHint: (() => void) | undefined;
  /** If true, a hand points at Play again when the game is over. */
  isGuided: boolean;
}

export function Actions({ match, view, onHint, isGuided }: ActionsProps): JSX.Element {
  const text = words.value.actions;
  return (
    <div class="actions">
      <Button
        class={view.actions.bringBack ? "bring-back" : "quiet"}
        icon={view.actions.bringBack ? History : Undo2}
        label={text.undo}
        title={view.actions.bringBack ? text.bringBack : undefined}
        isDisabled={!view.actions.undo}
        onClick={() => match.send({ type: "undo" })}
      />
      {view.over ? (
        <Button
          icon={Search}
          label={text.review}
          onClick={() => navigate({ kind: "review", position: view.position, isShared: false })}
        />
      ) : (
        <HintButton onHint={onHint} />
      )}
      <Button
        class={view.over ? "primary again" : "quiet"}
        icon={view.over ? Play : RotateCw}
        label={view.over ? text.playAgain : text.newGame}
        onClick={() => match.send({ type: "new-game" })}
      >
        {view.nextGameIn !== null && (
          <span
            class="countdown"
            key={view.revision}
            style={{ animationDuration: `${view.nextGameIn}ms` }}
          />
        )}
        {view.over && isGuided && <Hand />}
      </Button>
    </div>
  );
}

interface HintButtonProps {
  onHint: (() => void) | undefined;
  children?: ComponentChildren;
}

export function HintButton({ onHint, children }: HintButtonProps): JSX.Element {
  return (
    <Button
      class="hint"
      icon={Lightbulb}
      label={words.value.actions.hint}
      isDisabled={!onHint}
      onClick={() => onHint?.()}
    >
      {children}
    </Button>
  );
}
