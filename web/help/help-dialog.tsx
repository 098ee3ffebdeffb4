import { Keyboard, Play, Pointer } from "lucide";
import type { JSX } from "preact";
import { Strikes } from "../board/lines";
import { Piece } from "../board/mark";
import type { View } from "../core/protocol";
import { type Player, playersOf } from "../players/players";
import { Button } from "../ui/button";
import { closeDialog, Dialog } from "../ui/dialog";
import { Icon } from "../ui/picture";
import { words } from "../words/words";
import "./help-dialog.css";

export function HelpDialog({ view }: { view: View }): JSX.Element {
  const text = words.value.help;
  const { width, height, line } = view.board;
  const { one, two } = playersOf(view);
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

  // Pairs of marks, shifted along at each row, fill a board with no long row of either.
  const drawn = (index: number): Player =>
    ((index % line) + 2 * Math.floor(index / line)) % 4 < 2 ? one : two;

  return (
    <Dialog title={text.title}>
      <div class="rule">
        <Diagram side={3} pieceAt={(index) => [one, undefined, two][index]} hasPointer />
        <p>{text.turns}</p>
      </div>
      <p class="goal">
        {text.goal(line)} {Math.max(width, height) > line && text.longer}
      </p>
      <div class="ways">
        {rows.map(({ name, cells }) => (
          <figure key={name}>
            <Diagram
              side={line}
              pieceAt={(index) => (cells.includes(index) ? one : undefined)}
              struck={cells}
            />
            <figcaption>{name}</figcaption>
          </figure>
        ))}
      </div>
      <div class="rule">
        <Diagram side={line} pieceAt={drawn} />
        <p>{text.draw}</p>
      </div>
      <p class="aside keys">
        <Icon shape={Keyboard} />
        {text.keys}
      </p>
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

interface DiagramProps {
  side: number;
  pieceAt(index: number): Player | undefined;
  struck?: number[];
  /** A hand points at the middle cell. */
  hasPointer?: boolean;
}

function Diagram({ side, pieceAt, struck, hasPointer }: DiagramProps): JSX.Element {
  const first = pieceAt(struck?.[0] ?? 0);
  return (
    <div class="diagram" style={{ "--side": side }} data-mark={first?.mark} data-seat={first?.seat}>
      {Array.from({ length: side * side }, (_, index) => {
        const player = pieceAt(index);
        return (
          <span key={index} data-mark={player?.mark} data-seat={player?.seat}>
            {player && <Piece mark={player.mark} face={player.face} />}
            {hasPointer && index === 4 && <Icon shape={Pointer} />}
          </span>
        );
      })}
      {struck && <Strikes width={side} height={side} lines={[struck]} />}
    </div>
  );
}
