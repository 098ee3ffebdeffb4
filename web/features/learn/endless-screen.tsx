import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { LESSONS } from "../../foundation/core/engine-protocol";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { journeyWords } from "../../state/i18n/children-words";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { starsOf } from "../../state/progress/progress";
import { Ladder } from "./ladder";
import { PuzzleRound } from "./puzzle-round";
import { type Run, runAfter, savedRun, saveRun } from "./saved-puzzles";

/** The core takes no more of the earlier puzzles than this, to avoid them. */
const REMEMBERED = 3;

function runAt(skill: number, solved: Run["solved"]): Run {
  return { ...runAfter(solved.slice(-REMEMBERED)), help: "none", skill };
}

/** Puzzles that get harder or easier with the answers. Each finished lesson gives a head start. */
export function EndlessScreen(): JSX.Element {
  const [run, setRun] = useState(
    () => savedRun("endless") ?? runAt(LESSONS.filter((lesson) => starsOf(lesson) > 0).length, []),
  );
  useLayoutEffect(() => saveRun("endless", run), [run]);
  const { seed, skill = 0 } = run;
  const earlier = run.solved.slice(-REMEMBERED).map(({ position }) => ({ position }));
  const endless = useEngineAnswer("endless", { skill, seed, earlier });
  const [rung, rungs] = endless ? [endless.rung + 1, endless.rungs] : [0, 0];

  return (
    <PuzzleRound
      key={seed}
      title={journeyWords.value.endless}
      lesson={endless?.lesson ?? "row"}
      puzzle={endless?.puzzle}
      question={endless ? learnWords.value.lessons[endless.lesson].task : ""}
      run={run}
      onChange={setRun}
      onSolved={(solved) => {
        const nextSkill = solved.wasUnaided ? endless?.skillIfRight : endless?.skillIfWrong;
        const next = runAt(nextSkill ?? skill, [...run.solved, solved]);
        saveRun("endless", next);
        return next;
      }}
      progress={() => (
        <Ladder reached={rung} of={rungs} label={endless && journeyWords.value.rung(rung, rungs)} />
      )}
    />
  );
}
