import { Play, RotateCw, Undo2 } from "lucide";
import type { JSX } from "preact";
import type { View } from "../core/protocol";
import type { LocalMatch } from "../match/local-match";
import { Button } from "../ui/button";
import { words } from "../words/words";
import "./actions.css";

export function Actions({ match, view }: { match: LocalMatch; view: View }): JSX.Element {
  const text = words.value.actions;
  return (
    <div class="actions">
      <Button
        icon={Undo2}
        label={text.undo}
        isOff={!view.actions.undo}
        onClick={() => match.send({ type: "undo" })}
      />
      <Button
        class={view.over ? "primary again" : "primary"}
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
      </Button>
    </div>
  );
}
