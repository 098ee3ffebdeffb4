import { FolderOpen, Grid3x3, History, Pencil, Play, Search, SkipForward } from "lucide";
import type { JSX } from "preact";
import { isLarge } from "../../components/board/large-board";
import type { PlacedMark } from "../../foundation/core/records-protocol";
import { Button } from "../../foundation/ui/button";
import { analysisWords, recordWords } from "../../state/i18n/coach-screen-words";
import { opens } from "../../state/navigation/dialogs";
import type { ReviewRoute } from "../../state/navigation/routes";
import { MoveNumbersSwitch, RowOneSwitch } from "../settings/appearance-settings";
import type { Walk } from "./use-walk";

/** What can be done with the position on the board, and the ways to another. */
export function AnalysisTools({ route, walk }: { route: ReviewRoute; walk: Walk }): JSX.Element {
  const text = analysisWords.value;
  const { board, position, toMove, over, mayPass, maySetUp } = walk.drawing;
  const marks = board.cells.flatMap(({ name, mark }): PlacedMark[] =>
    mark ? [{ cell: name, mark }] : [],
  );
  const { sides, record: { setUp = 0 } = {} } = route;
  return (
    <div class="analysis-tools">
      <div class="tool-grid">
        {/* On an empty board it is the main button, under the board. */}
        {(walk.tried || walk.moves.length > 0) && (
          <Button
            icon={Play}
            label={text.playFromHere}
            isDisabled={over ?? false}
            {...opens("level")}
          />
        )}
        <Button
          icon={SkipForward}
          label={text.passTurn}
          isDisabled={!mayPass || (over ?? false)}
          onClick={() => walk.tryMoves(["pass"])}
        />
        <Button
          icon={Search}
          label={text.reviewTry}
          isDisabled={!walk.tried}
          onClick={() =>
            walk.leaveFor({
              kind: "review",
              position,
              isShared: true,
              showsAnalysis: true,
              record: { setUp },
              ...(sides && { sides }),
            })
          }
        />
        <Button
          icon={Pencil}
          label={text.setUp}
          isDisabled={!maySetUp}
          onClick={() => walk.leaveFor({ kind: "set-up", board: board.name, marks, mover: toMove })}
        />
        <Button icon={FolderOpen} label={recordWords.value.open} {...opens("open")} />
        <Button icon={Grid3x3} label={text.newBoard} {...opens("board")} />
        <Button
          icon={History}
          label={recordWords.value.myGames}
          onClick={() => walk.leaveFor({ kind: "games" })}
        />
      </div>
      <div class="box">
        <MoveNumbersSwitch />
        {isLarge(board) && <RowOneSwitch />}
      </div>
    </div>
  );
}
