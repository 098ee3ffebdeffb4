import { ArrowRight, Eraser, Play } from "lucide";
import type { JSX } from "preact";
import { Dialog } from "../../components/dialog/dialog";
import { Face } from "../../components/faces/face";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog } from "../../state/navigation/dialogs";
import { playersOf } from "../../state/players/players";
import "./score-dialog.css";

/** Offers to reset the score against this opponent, and the board. */
export function ScoreDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = dialogWords.value.score;
  const { one, two } = playersOf(match.view.value);
  const reset = (): void => {
    match.send({ type: "reset-score" });
    closeDialog();
  };
  return (
    <Dialog title={text.title}>
      <p class="score-change" aria-hidden="true">
        <Face face={one.face} />
        <span>{`${one.wins}:${two.wins}`}</span>
        <Icon shape={ArrowRight} />
        <span>0:0</span>
        <Face face={two.face} />
      </p>
      <p>{text.question}</p>
      <div class="button-row">
        <Button icon={Play} label={text.keep} onClick={closeDialog} />
        <Button class="primary" icon={Eraser} label={text.reset} onClick={reset} />
      </div>
    </Dialog>
  );
}
