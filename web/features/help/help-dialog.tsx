import licencesUrl from "licences:url";
import { Keyboard, Play } from "lucide";
import type { JSX } from "preact";
import { aimsFirst } from "../../components/board/aiming";
import { Diagram } from "../../components/board/diagram";
import { Dialog } from "../../components/dialog/dialog";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import type { BoardView } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import { closeDialog } from "../../state/navigation/dialogs";
import { currentRoute } from "../../state/navigation/navigation";
import type { Players } from "../../state/players/players";
import { persistStorage } from "../../state/storage/persistence";
import "./help-dialog.css";
import { RuleDemo } from "./rule-demo";
import { ScreenGuide } from "./screen-guide";
import { StandardRules } from "./standard-rules";

export function HelpDialog({
  board,
  players,
}: {
  board: BoardView;
  players: Players;
}): JSX.Element {
  const text = dialogWords.value.help;
  const { variant } = board;
  const isTouchScreen = matchMedia("(any-pointer: coarse)").matches;
  return (
    <Dialog title={text.title}>
      {variant !== "standard" && (
        <>
          <RuleDemo game={variant} players={players} />
          <p>{dialogWords.value.games.details[variant]}</p>
        </>
      )}
      <div class="rule">
        <Diagram cells="1.2 .*. ..." players={players} />
        <p>{isTouchScreen && aimsFirst(board) ? text.turnsByTwoTaps : text.turns}</p>
      </div>
      {variant === "standard" && <StandardRules board={board} players={players} />}
      <ScreenGuide game={variant} players={players} isRoom={currentRoute.value?.kind === "room"} />
      <p class="help-text keys">
        <Icon shape={Keyboard} />
        {text.keys}
      </p>
      <details class="grown-ups" onToggle={persistStorage}>
        <summary>{text.grownUps}</summary>
        {/* The last tip is about the Home Screen, which takes only sites. */}
        {(IS_ONE_FILE ? text.tips.slice(0, -1) : text.tips).map((tip) => (
          <p key={tip}>{tip}</p>
        ))}
      </details>
      <div class="help-foot">
        <a href={licencesUrl} target="_blank" rel="noopener">
          {text.licences}
        </a>
        <Button
          class="primary"
          icon={Play}
          label={dialogWords.value.actions.play}
          onClick={closeDialog}
        />
      </div>
    </Dialog>
  );
}
