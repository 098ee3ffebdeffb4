import crown from "emoji:crown";
import { RotateCcw } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../components/board/board";
import { Piece } from "../../components/board/mark";
import { SendingArrows } from "../../components/board/sending";
import { Stage } from "../../components/layout/stage";
import { drawingOf } from "../../foundation/core/core";
import type { NamedGame } from "../../foundation/core/games";
import type { Milliseconds } from "../../foundation/core/protocol";
import { RoundButton } from "../../foundation/ui/button";
import { Picture } from "../../foundation/ui/picture";
import { otherGameWords } from "../../state/i18n/deferred-words";
import { dialogWords } from "../../state/i18n/dialog-words";
import { ownerOf, type Players, type Side } from "../../state/players/players";
import "./rule-demo.css";

/** A short game, X first. A hand plays the `shown` moves, and the others go by quickly. */
const SCRIPTS: Record<NamedGame, { before: string; shown: string; after: string }> = {
  vanishing: { before: "a1 b1 c2 b2 b3 a3", shown: "c1 a1 c3 a2", after: "" },
  reverse: { before: "a1 b3", shown: "b1 a2 c1", after: "" },
  ultimate: { before: "", shown: "d4 b2 e4 e2 f4", after: "g3 b7 d3 c7 i1 i3 i7 h2 c1 g1 a3 a7" },
};

const QUICK: Milliseconds = 130;
const POINTING: Milliseconds = 800;
const LOOKING: Milliseconds = 550;

interface Frame {
  moves: string[];
  pointAt?: string;
  lasts: Milliseconds;
}

function framesOf(game: NamedGame): Frame[] {
  const frames: Frame[] = [];
  let moves: string[] = [];
  for (const [part, script] of Object.entries(SCRIPTS[game])) {
    for (const cell of script.split(" ").filter(Boolean)) {
      if (part === "shown") frames.push({ moves, pointAt: cell, lasts: POINTING });
      moves = [...moves, cell];
      frames.push({ moves, lasts: part === "shown" ? LOOKING : QUICK });
    }
  }
  return frames;
}

interface RuleDemoProps {
  game: NamedGame;
  players: Players<Side>;
  /** Shown under the rule's words. */
  children?: ComponentChildren;
}

/** Shows a game's rule without words, once, on a real board. */
export function RuleDemo({ game, players, children }: RuleDemoProps): JSX.Element {
  const text = dialogWords.value.games;
  const frames = useMemo(() => framesOf(game), [game]);
  const [step, setStep] = useState(0);
  const { moves = [], pointAt, lasts } = frames[step] ?? {};
  useEffect(() => {
    if (step + 1 >= frames.length) return undefined;
    const timer = setTimeout(() => setStep(step + 1), lasts);
    return () => clearTimeout(timer);
  }, [step, frames]);

  const { board, winner } = drawingOf(`${game} ${moves.join(" ")}`);
  const overlay = <SendingArrows board={board} from={pointAt ? [pointAt] : []} />;
  return (
    <div class="rule-demo">
      <div class="demo-board" aria-hidden="true" inert>
        <Stage>
          <Board
            board={board}
            turnId={step}
            players={players}
            activeSide={ownerOf(winner ?? (moves.length % 2 ? "o" : "x"), players)}
            annotations={{ pointAt, overlay }}
          />
        </Stage>
      </div>
      <div class="demo-sides">
        {[players.one, players.two].map(({ mark, seat, face }) => (
          <span key={seat} data-mark={mark} data-seat={seat}>
            <Piece mark={mark} face={face} />
            {mark === winner && <Picture src={crown} class="card-crown" />}
          </span>
        ))}
        <RoundButton icon={RotateCcw} label={text.showAgain} onClick={() => setStep(0)} />
      </div>
      <div class="demo-words">
        <p class="goal">{otherGameWords.value.rules[game]}</p>
        {children}
      </div>
    </div>
  );
}
