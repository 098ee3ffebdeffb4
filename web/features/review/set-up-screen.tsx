import { Check, Eraser, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../components/board/board";
import { Piece } from "../../components/board/mark";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { Stage } from "../../components/layout/stage";
import { Prompt } from "../../components/status/prompt";
import { drawingOf } from "../../foundation/core/core";
import { MARKS, type Mark } from "../../foundation/core/protocol";
import type { PlacedMark } from "../../foundation/core/records-protocol";
import { Button } from "../../foundation/ui/button";
import { Choice } from "../../foundation/ui/choice";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { analysisWords, recordWords } from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import { navigate, replaceHistoryEntry } from "../../state/navigation/navigation";
import type { SetUpRoute } from "../../state/navigation/routes";
import { useKeptInHistory } from "../../state/navigation/use-kept-in-history";
import { anonymousPlayers, letterOf, ownerOf } from "../../state/players/players";
import { titleFor } from "../help/rule-dialog";
import "./set-up-screen.css";

const MAX_UNDOS = 50;

/** Places and removes marks freely. The core says whether a game could have reached them. */
export function SetUpScreen({ route }: { route: SetUpRoute }): JSX.Element {
  const text = analysisWords.value;
  const players = anonymousPlayers();
  const [state, setState] = useState(route);
  const [placing, setPlacing] = useState(route.mover);
  const { marks, mover, earlier = [] } = state;
  useKeptInHistory(state);

  const empty = useMemo(() => drawingOf(route.board).board, [route.board]);
  const markAt = new Map(marks.map(({ cell, mark }) => [cell, mark]));
  const cells = empty.cells.map(({ name }) => ({
    name,
    mark: markAt.get(name) ?? null,
    playable: true,
  }));
  const answer = useEngineAnswer("place", { board: route.board, marks, mover });
  const record = answer?.records[0];

  const change = (next: PlacedMark[]): void =>
    setState({ ...state, marks: next, earlier: [...earlier, marks].slice(-MAX_UNDOS) });
  const place = (cell: string): void => {
    const others = marks.filter((each) => each.cell !== cell);
    change(markAt.has(cell) ? others : [...others, { cell, mark: placing }]);
  };
  const finish = (): void => {
    if (!record) return;
    replaceHistoryEntry(state);
    navigate({ kind: "review", position: record.position, isShared: true, record });
  };
  const markChoice = (legend: string, value: Mark, onChange: (mark: Mark) => void): JSX.Element => (
    <Choice
      legend={legend}
      options={MARKS}
      value={value}
      label={(mark) => <span class="visually-hidden">{letterOf(mark)}</span>}
      picture={(mark) => (
        <span class="picture" data-mark={mark} data-seat={ownerOf(mark, players).seat}>
          <Piece {...ownerOf(mark, players)} />
        </span>
      )}
      onChange={onChange}
    />
  );

  return (
    <ScreenLayout
      board={empty}
      header={<ScreenHeader title={titleFor(empty.variant, text.setUp)} />}
    >
      <div class="panel set-up">
        {markChoice(text.place, placing, setPlacing)}
        {markChoice(text.mover, mover, (mark) => setState({ ...state, mover: mark }))}
      </div>
      <Prompt
        sentence={answer?.firstError ? recordWords.value.impossibleSetUp : text.setUpPrompt}
      />
      <Stage>
        <Board
          board={{ ...empty, cells }}
          turnId={route.board}
          players={players}
          activeSide={ownerOf(placing, players)}
          hasCoordinates
          playsAtOnce
          onPlay={place}
        />
      </Stage>
      <div class="actions">
        <Button
          icon={Undo2}
          label={words.value.actions.undo}
          isDisabled={earlier.length === 0}
          onClick={() =>
            setState({ ...state, marks: earlier.at(-1) ?? [], earlier: earlier.slice(0, -1) })
          }
        />
        <Button
          icon={Eraser}
          label={text.clear}
          isDisabled={marks.length === 0}
          onClick={() => change([])}
        />
        <Button
          class="primary"
          icon={Check}
          label={text.done}
          isDisabled={!record}
          onClick={finish}
        />
      </div>
    </ScreenLayout>
  );
}
