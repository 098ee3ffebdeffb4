import { Keyboard, Play } from "lucide";
import type { JSX } from "preact";
import { aimsFirst } from "../../components/board/aiming";
import { Diagram } from "../../components/board/diagram";
import { Dialog } from "../../components/dialog/dialog";
import type { BoardView } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import { closeDialog } from "../../state/navigation/dialogs";
import { currentRoute } from "../../state/navigation/navigation";
import type { Players } from "../../state/players/players";
import { persistStorage } from "../../state/storage/persistence";
import "./help-dialog.css";
import { ScreenGuide } from "./screen-guide";

export function HelpDialog({
  board,
  players,
}: {
  board: BoardView;
  players: Players;
}): JSX.Element {
  const text = words.value.help;
  const { width, height, line } = board;
  const isTouchScreen = matchMedia("(any-pointer: coarse)").matches;
  const steps = Array.from({ length: line }, (_, step) => step);
  const middle = Math.floor(line / 2);

  // On a narrow board a row may fit only one way.
  const rows = [
    { name: text.across, fits: width >= line, cells: steps.map((step) => middle * line + step) },
    { name: text.down, fits: height >= line, cells: steps.map((step) => step * line + middle) },
    {
      name: text.slanting,
      fits: Math.min(width, height) >= line,
      cells: steps.map((step) => step * (line + 1)),
    },
  ].filter(({ fits }) => fits);

  const square = (signAt: (index: number) => string): string =>
    Array.from({ length: line * line }, (_, index) => signAt(index)).join("");
  // Pairs of marks, shifted along at each row, fill a board with no long row of either.
  const drawn = square((at) => (((at % line) + 2 * Math.floor(at / line)) % 4 < 2 ? "1" : "2"));

  return (
    <Dialog title={text.title}>
      <div class="rule">
        <Diagram cells="1.2 .*. ..." players={players} />
        <p>{isTouchScreen && aimsFirst(board) ? text.turnsByTwoTaps : text.turns}</p>
      </div>
      <p class="goal">
        {text.goal(line)} {Math.max(width, height) > line && text.longer}
      </p>
      <div class="row-examples">
        {rows.map(({ name, cells }) => (
          <figure key={name}>
            <Diagram
              cells={square((at) => (cells.includes(at) ? "1" : "."))}
              players={players}
              struck={cells}
            />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      <div class="rule">
        <Diagram cells={drawn} players={players} />
        <p>{text.draw}</p>
      </div>
      <ScreenGuide players={players} isRoom={currentRoute.value?.kind === "room"} />
      <p class="help-text keys">
        <Icon shape={Keyboard} />
        {text.keys}
      </p>
      <details class="grown-ups" onToggle={persistStorage}>
        <summary>{text.grownUps}</summary>
        {text.tips.map((tip) => (
          <p key={tip}>{tip}</p>
        ))}
      </details>
      <div class="help-foot">
        <a href="licences.txt" target="_blank" rel="noopener">
          {text.licences}
        </a>
        <Button
          class="primary"
          icon={Play}
          label={words.value.actions.play}
          onClick={closeDialog}
        />
      </div>
    </Dialog>
  );
}
