// Next child: clears what one child has on a shared device, and keeps a copy for Undo. The copy goes
// as soon as the next child earns something.

import * as v from "valibot";
import type { LocalMatch } from "../../state/match/local-match";
import { preferences, setPreferences } from "../../state/preferences/preferences";
import { newlyMet, progress } from "../../state/progress/progress";
import { parseRecord, type RecordFormat, stringifyRecord } from "../../state/storage/record-format";
import { exchangeUnderWay, UNDER_WAY } from "./saved-puzzles";

const SCHEMA = v.object({
  names: v.object({ one: v.string(), two: v.string() }),
  /** The match's save, for its scores. */
  match: v.nullable(v.string()),
  stars: v.record(v.string(), v.number()),
  challenges: v.array(v.string()),
  underWay: UNDER_WAY,
});

type LastChild = v.InferOutput<typeof SCHEMA>;

export const LAST_CHILD_FORMAT: RecordFormat<LastChild> = { schema: SCHEMA, upgrades: [] };

export function lastChild(): LastChild | undefined {
  const text = progress.current.value.lastChild;
  const child = text === undefined ? undefined : parseRecord(text, LAST_CHILD_FORMAT);
  return typeof child === "string" ? undefined : child;
}

export function handOver(match: LocalMatch): void {
  const { names } = preferences.peek();
  const underWay = exchangeUnderWay({ runs: {} });
  progress.update(({ stars, challenges = [], lastChild }) => ({
    stars: {},
    challenges: [],
    // A copy that is still there means that this child has earned nothing, so it is the one to keep.
    lastChild:
      lastChild ??
      stringifyRecord({ names, match: match.save, stars, challenges, underWay }, LAST_CHILD_FORMAT),
  }));
  setPreferences({ names: { one: "", two: "" } });
  newlyMet.value = null;
  // The next child is not greeted by the last one's result.
  if (match.latest.peek().over) match.send({ type: "new-game" });
  match.send({ type: "forget-scores" });
}

export function undoHandOver(match: LocalMatch): void {
  const child = lastChild();
  if (!child) return;
  const { names, stars, challenges } = child;
  setPreferences({ names });
  exchangeUnderWay(child.underWay);
  if (child.match) match.restoreScores(child.match);
  progress.update(() => ({ stars, challenges, lastChild: undefined }));
}
