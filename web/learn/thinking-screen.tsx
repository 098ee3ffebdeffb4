import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Frame } from "../app/frame";
import { Board } from "../board/board";
import { ScreenHeader } from "../coach/screen-header";
import type { Rule } from "../core/coach-protocol";
import { drawingOf } from "../core/core";
import type { Level, Milliseconds } from "../core/protocol";
import { freshSeed } from "../core/seed";
import { useAnswer } from "../engine/use-answer";
import { learners } from "../players/players";
import { LevelChoice } from "../settings/level-choice";
import { Prompt } from "../status/prompt";
import { useLasting } from "../ui/use-lasting";
import { words } from "../words/words";
import "./thinking-screen.css";

/** How long the cells that a rule allows are shown before Roboto takes one. */
const LOOKING_TIME: Milliseconds = 1500;

/** A level's rules, as the engine lists them. Each tap on one makes a fresh example of it. */
export function ThinkingScreen({ firstLevel }: { firstLevel: Level }): JSX.Element {
  const text = words.value.thinking;
  const [level, setLevel] = useState(firstLevel);
  const [chosen, setChosen] = useState<{ rule: Rule | undefined; seed: number }>(() => ({
    rule: undefined,
    seed: freshSeed(),
  }));
  const rules = useAnswer("rules", { level })?.rules ?? [];
  const rule = rules.find((each) => each === chosen.rule) ?? rules[0];
  const example = useAnswer("example", rule ? { level, rule, seed: chosen.seed } : null);

  const hasMoved = useLasting(example, LOOKING_TIME);
  const position = (hasMoved ? example?.after : example?.position) ?? "";
  const { board } = useMemo(() => drawingOf(position), [position]);
  const players = learners();

  return (
    <Frame header={<ScreenHeader title={text.title} />}>
      <div class="thinking">
        <LevelChoice level={level} onChange={setLevel} />
        <Prompt
          sentence={rule ? text.rules[rule].about : ""}
          news={
            hasMoved && board.last ? words.value.news.moved(players.two.address, board.last) : ""
          }
        />
        <div class="stage">
          <Board
            board={board}
            turnId={position}
            players={players}
            lead={players.two}
            notes={{ rows: example?.rows, ringed: hasMoved ? [] : example?.cells }}
          />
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
          <p class="aside">{text.bigBoards[level]}</p>
        </div>
      </div>
    </Frame>
  );
}
