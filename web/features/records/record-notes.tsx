import { ChevronLeft, ChevronRight } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { NAMED_GAMES } from "../../foundation/core/games";
import { RoundButton } from "../../foundation/ui/button";
import { recordWords } from "../../state/i18n/coach-screen-words";
import type { RecordSource, ReviewRoute } from "../../state/navigation/routes";
import {
  isOpened,
  listSource,
  type OpenedText,
  openedText,
  openSource,
  showRecord,
} from "./open-record";
import "./records.css";
import { boardTitle, errorSentence } from "./sentences";

const BOARDS = ["3x3/3", "6x6/4", "9x9/5", "15x15/5", "19x19/5", "20x20/5", ...NAMED_GAMES];

/** What there is to know or to choose about a record that was opened. Nothing for any other game. */
export function RecordNotes(props: { route: ReviewRoute; board: string }): JSX.Element | null {
  const text = recordWords.value;
  const { record = {}, source } = props.route;
  useLayoutEffect(() => source && listSource(source), [source]);
  const opened = source && isOpened(source) ? openedText.value : undefined;
  const sourceText = opened?.text ?? source?.text;
  const mayChooseBoard = (record.boardGuessed || source?.board) && sourceText !== undefined;
  const hasSeveral = opened !== undefined && opened.records.length > 1;
  const notes = [
    (record.nameOfX || record.nameOfO) && (
      <>
        X: <bdi>{record.nameOfX || "?"}</bdi> · O: <bdi>{record.nameOfO || "?"}</bdi>
      </>
    ),
    record.otherRules && text.otherRules,
    record.droppedMoves && text.droppedMoves(record.droppedMoves),
    opened?.unlisted && text.unlisted(opened.unlisted),
    opened?.firstError && text.skipped(opened.errors, errorSentence(opened.firstError)),
  ].filter(Boolean);
  if (!source || (!hasSeveral && !mayChooseBoard && notes.length === 0)) return null;

  return (
    <div class="box record-notes">
      {hasSeveral && <GamePicker opened={opened} source={source} />}
      {mayChooseBoard && (
        <label class="record-board">
          {text.guessedBoard}
          <select
            value={props.board}
            onChange={({ currentTarget }) => {
              openSource(sourceText, { ...source, board: currentTarget.value });
              // It stays as it is if the record does not fit the other board.
              currentTarget.value = props.board;
            }}
          >
            {BOARDS.map((name) => (
              <option key={name} value={name}>
                {boardTitle(name)}
              </option>
            ))}
          </select>
        </label>
      )}
      {notes.map((note, index) => (
        <p key={index} class="help-text record-words">
          {note}
        </p>
      ))}
    </div>
  );
}

function GamePicker({ opened, source }: { opened: OpenedText; source: RecordSource }): JSX.Element {
  const text = recordWords.value;
  const { records } = opened;
  const options = useMemo(
    () =>
      records.map(({ nameOfX, nameOfO, moves }, index) => {
        const names = nameOfX && nameOfO && `${nameOfX} – ${nameOfO}`;
        const about = [
          text.gameOf(index + 1, records.length),
          names,
          moves && text.moveCount(moves),
        ];
        return (
          <option key={index} value={index}>
            {about.filter(Boolean).join(" · ")}
          </option>
        );
      }),
    [records, text],
  );
  return (
    <div class="game-picker">
      <RoundButton
        icon={ChevronLeft}
        label={text.previousGame}
        isDisabled={source.index === 0}
        onClick={() => showRecord(opened, source.index - 1)}
      />
      <select
        aria-label={text.game}
        value={source.index}
        onChange={({ currentTarget }) => showRecord(opened, currentTarget.selectedIndex)}
      >
        {options}
      </select>
      <RoundButton
        icon={ChevronRight}
        label={text.nextGame}
        isDisabled={source.index === records.length - 1}
        onClick={() => showRecord(opened, source.index + 1)}
      />
    </div>
  );
}
