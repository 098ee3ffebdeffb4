import { ArrowRight, Eraser, Play } from "lucide";
import type { JSX } from "preact";
import { ConfirmDialog } from "../../components/dialog/confirm-dialog";
import { Face } from "../../components/faces/face";
import { Icon } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { LocalMatch } from "../../state/match/local-match";
import { playersOf } from "../../state/players/players";
import "./score-dialog.css";

/** Offers to reset the score against this opponent, and the board. */
export function ScoreDialog({ match }: { match: LocalMatch }): JSX.Element {
  const text = dialogWords.value.score;
  const { one, two } = playersOf(match.view.value);
  return (
    <ConfirmDialog
      title={text.title}
      no={{ icon: Play, label: text.keep }}
      yes={{ icon: Eraser, label: text.reset }}
      canBeUndone
      onYes={() => match.send({ type: "reset-score" })}
    >
      <p class="score-change" aria-hidden="true">
        <Face face={one.face} />
        <span>{`${one.wins}:${two.wins}`}</span>
        <Icon shape={ArrowRight} />
        <span>0:0</span>
        <Face face={two.face} />
      </p>
      <p>{text.question}</p>
    </ConfirmDialog>
  );
}
