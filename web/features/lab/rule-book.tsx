import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Annotations } from "../../components/board/annotations";
import { Board } from "../../components/board/board";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import type { Rule, RuleExample } from "../../foundation/core/engine-protocol";
import type { Level, Milliseconds } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { labWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { lessonPlayers } from "../../state/players/players";
import { LevelChoice } from "../settings/level-choice";
import "./rule-book.css";

/** How long the cells that a rule allows are shown before Roboto takes one. */
const LOOKING_TIME: Milliseconds = 1500;

/** A level's rules, as the engine lists them. Each tap on one makes a fresh example of it. */
export function RuleBook(props: { level: Level; onLevel(level: Level): void }): JSX.Element {
  const text = labWords.value;
  const { level } = props;
  const [chosen, setChosen] = useState<{ rule: Rule | undefined; seed: number }>(() => ({
    rule: undefined,
    seed: freshSeed(),
  }));
  const rules = useEngineAnswer("rules", { level })?.rules ?? [];
  const rule = rules.find((each) => each === chosen.rule) ?? rules[0];
  const example = useEngineAnswer("example", rule ? { level, rule, seed: chosen.seed } : null);

  const hasMoved = useStableFor(example, LOOKING_TIME);
  const position = (hasMoved ? example?.after : example?.position) ?? "";
  const { board } = useMemo(() => drawingOf(position), [position]);
  const players = lessonPlayers();
  const about = rule ? text.rules[rule].about : "";
  const thisTime = example && (example.overlooks ? text.overlooked : text.seen);
  const sentence = rule === "sometimes-block" ? (thisTime ? `${about} ${thisTime}` : "") : about;

  return (
    <div class="rule-book-layout">
      <LevelChoice level={level} onChange={props.onLevel} />
      <div class="rule-example">
        <Prompt
          sentence={sentence}
          announcement={
            hasMoved && board.last
              ? words.value.announcement.moved(players.two.nameInSentence, board.last)
              : ""
          }
        />
        <Stage>
          <Board
            board={board}
            turnId={position}
            players={players}
            activeSide={players.two}
            annotations={example && annotationsOf(example, hasMoved)}
          />
        </Stage>
      </div>
      <div class="rule-book">
        <p class="legend">{text.order}</p>
        <ol>
          {rules.map((each, index) => (
            <li key={each}>
              <button
                type="button"
                class="button"
                aria-pressed={each === rule}
                onClick={() => setChosen({ rule: each, seed: freshSeed() })}
              >
                <span class="rule-number">{index + 1}</span> {text.rules[each].name}
              </button>
            </li>
          ))}
        </ol>
        <p class="help-text">{text.bigBoards[level]}</p>
      </div>
    </div>
  );
}

function annotationsOf(example: RuleExample, hasMoved: boolean): Annotations {
  const { rows, cells, outcomes, slips } = example;
  // A row would cross out the badge of the cell that Roboto is about to take.
  if (!hasMoved) return { rows: outcomes.length > 0 ? [] : rows, outcomes, ringed: cells };
  // The cells that Roboto turned down keep their badges, unless a trap has its own to show.
  const turnedDown = outcomes.filter(({ cell }) => !cells.includes(cell));
  return { rows, outcomes: slips.length > 0 ? slips : turnedDown };
}
