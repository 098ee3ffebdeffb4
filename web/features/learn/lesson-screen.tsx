import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Stars } from "../../foundation/ui/stars";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { learnWords } from "../../state/i18n/coach-screen-words";
import { replaceHistoryEntry } from "../../state/navigation/navigation";
import type { LessonRoute } from "../../state/navigation/routes";
import { awardStars, MAX_STARS } from "../../state/progress/progress";
import { PuzzleRound } from "./puzzle-round";
import { RewardScreen } from "./reward-screen";
import { isFinished, type Run, runAfter, savedRun, saveRun } from "./saved-puzzles";

/** A lesson shows its idea in one guided puzzle, and then sets one puzzle for each star. */
export function LessonScreen({ route }: { route: LessonRoute }): JSX.Element {
  const { lesson } = route;
  const [run, setRun] = useState(() => firstRun(route));
  useLayoutEffect(() => replaceHistoryEntry({ kind: "lesson", lesson }), []);
  useLayoutEffect(() => saveRun(lesson, run), [run]);
  const earlier = run.solved.map(({ position }) => ({ position }));
  const question = isFinished(run) ? null : { lesson, seed: run.seed, earlier };
  const puzzle = useEngineAnswer("puzzle", question);

  if (isFinished(run)) return <RewardScreen step={lesson} stars={starsFor(run)} />;
  const { name, idea, task } = learnWords.value.lessons[lesson];
  return (
    <PuzzleRound
      key={run.solved.length}
      title={name}
      lesson={lesson}
      puzzle={puzzle}
      question={run.solved.length === 0 ? idea : task}
      run={run}
      onChange={setRun}
      onSolved={(solved) => {
        const next = runAfter([...run.solved, solved]);
        saveRun(lesson, next);
        if (isFinished(next)) awardStars(lesson, starsFor(next));
        return next;
      }}
      progress={(shown) => <StarsSoFar run={shown} />}
    />
  );
}

function firstRun({ lesson, isChosen }: LessonRoute): Run {
  const saved = savedRun(lesson);
  return !saved || (isChosen && isFinished(saved)) ? runAfter([]) : saved;
}

function starsFor({ solved }: Run): number {
  return Math.max(1, solved.filter(({ wasUnaided }) => wasUnaided).length);
}

function StarsSoFar({ run }: { run: Run }): JSX.Element {
  const solved = run.solved.slice(1);
  const label = learnWords.value.solved(solved.length, MAX_STARS);
  return (
    <span class="goal-stars" role="img" aria-label={label}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <span key={index} data-solved={index < solved.length || undefined}>
          <Stars lit={solved[index]?.wasUnaided ? 1 : 0} of={1} />
        </span>
      ))}
    </span>
  );
}
