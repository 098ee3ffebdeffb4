import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { drawingOf } from "../../foundation/core/core";
import type { MoveTrace } from "../../foundation/core/engine-protocol";
import { CLASSIC_BOARD } from "../../foundation/core/games";
import type { CellName, Drawing, Level, Milliseconds } from "../../foundation/core/protocol";
import { freshSeed } from "../../foundation/core/seed";
import { useStableFor } from "../../foundation/ui/use-stable-for";
import { askEngine } from "../../state/engine/engine";
import { playSound } from "../../state/sound/play-sound";

/** Time to see the steps of one's own move. */
const ROBOTOS_PAUSE: Milliseconds = 1600;

export interface TracedGame {
  drawing: Drawing;
  /** What the core reported of the latest move or tap. */
  trace: MoveTrace | undefined;
  /** Absent unless the visitor is to move. */
  tap: ((cell: CellName) => void) | undefined;
  restart(): void;
}

/** The lab's game. The visitor plays X, and the core says which steps and rules each move ran. */
export function useTracedGame(
  position: string,
  level: Level,
  onPosition: (position: string) => void,
): TracedGame {
  const drawing = useMemo(() => drawingOf(position), [position]);
  const [trace, setTrace] = useState<MoveTrace>();
  const [tapped, setTapped] = useState<CellName>();
  const isRobotos = !drawing.over && drawing.toMove === "o";
  const isRobotoDue = useStableFor(isRobotos && position, ROBOTOS_PAUSE);

  useLayoutEffect(() => {
    if (!tapped && !isRobotoDue) return undefined;
    const question = { position, cell: tapped ?? null, level, seed: freshSeed() };
    return askEngine("trace", question, (answer) => {
      setTapped(undefined);
      setTrace(answer);
      onPosition(answer.after);
      if (answer.after !== position) playSound("move");
    });
  }, [tapped, isRobotoDue, level]);

  return {
    drawing,
    trace,
    tap: drawing.over || isRobotos || tapped ? undefined : setTapped,
    restart() {
      setTapped(undefined);
      setTrace(undefined);
      onPosition(CLASSIC_BOARD);
    },
  };
}
