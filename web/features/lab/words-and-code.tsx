import { RotateCw } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../../components/board/board";
import { Stage } from "../../components/layout/stage";
import type { MoveTrace } from "../../foundation/core/engine-protocol";
import type { Drawing, Level } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { labWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { lessonPlayers, ownerOf } from "../../state/players/players";
import { LevelChoice } from "../settings/level-choice";
import { CodeStep, type StepState } from "./code-step";
import { STEPS, type Topic } from "./excerpts";
import { useTracedGame } from "./use-traced-game";
import "./words-and-code.css";

interface WordsAndCodeProps {
  level: Level;
  onLevel(level: Level): void;
  position: string;
  onPosition(position: string): void;
}

/** A live board, and beside it each step of a move in words and in the code that carries it out. */
export function WordsAndCode(props: WordsAndCodeProps): JSX.Element {
  const text = labWords.value;
  const { level } = props;
  const { drawing, trace, tap, restart } = useTracedGame(props.position, level, props.onPosition);
  const rules = useEngineAnswer("rules", { level })?.rules ?? [];
  const [lit, setLit] = useState<Topic>();
  useLayoutEffect(() => {
    const deciding = trace?.rules.at(-1) ?? trace?.steps.at(-1);
    setLit(deciding);
    document.getElementById(`step-${deciding}`)?.scrollIntoView({ block: "nearest" });
  }, [trace]);

  const players = lessonPlayers();
  // A taken cell can be tapped here, to see the step that refuses it.
  const cells = drawing.board.cells.map((cell) => ({ ...cell, playable: true }));
  const stepOf = (topic: Topic, about: { name: string; about: string }): JSX.Element => (
    <CodeStep
      key={topic}
      topic={topic}
      {...about}
      state={trace && stateOf(topic, trace)}
      isLit={topic === lit}
      onChoose={() => setLit(topic)}
    />
  );

  return (
    <div class="words-and-code">
      <div class="lab-bench">
        <Stage>
          <Board
            board={{ ...drawing.board, cells }}
            turnId={props.position}
            players={players}
            activeSide={ownerOf(drawing.winner ?? drawing.toMove, players)}
            onPlay={tap}
          />
        </Stage>
        <p role="status">{trace ? sentenceOf(trace, drawing) : text.invitation}</p>
        <Button
          class={drawing.over ? "primary" : ""}
          icon={RotateCw}
          label={words.value.actions.newGame}
          onClick={restart}
        />
      </div>
      <div class="lab-steps">
        <h2>{text.everyMove}</h2>
        <ol>{STEPS.map((step) => stepOf(step, text.steps[step]))}</ol>
        <h2>{text.robotosRules(words.value.settings.levels[level])}</h2>
        <LevelChoice level={level} onChange={props.onLevel} />
        <p>{text.order}</p>
        <ol>{rules.map((rule) => stepOf(rule, text.rules[rule]))}</ol>
      </div>
    </div>
  );
}

function stateOf(topic: Topic, { steps, rules }: MoveTrace): StepState | undefined {
  if (topic === rules.at(-1)) return "decided";
  if (rules.some((rule) => rule === topic)) return "didNotFit";
  // The page's own two steps come before and after the core's.
  if (topic === "tap") return rules.length === 0 ? "ran" : undefined;
  const asked = topic === "draw" ? "place" : topic;
  return steps.some((step) => step === asked) ? "ran" : undefined;
}

function sentenceOf({ steps, rules }: MoveTrace, { winner, over }: Drawing): string {
  const text = labWords.value;
  const rule = rules.at(-1);
  if (rule) {
    const end = winner ? text.robotoWon : over ? text.drawn : "";
    return `${text.chose(text.rules[rule].name)} ${end}`;
  }
  if (!steps.includes("place")) return text.refused;
  return winner ? text.youWon : over ? text.drawn : text.passed;
}
