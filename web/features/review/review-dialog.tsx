import { Download } from "lucide";
import type { JSX } from "preact";
import { Dialog } from "../../components/dialog/dialog";
import { LinkBox } from "../../components/share/link-box";
import { LinkDialog } from "../../components/share/link-dialog";
import { gameLink } from "../../components/share/links";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import type { Level } from "../../foundation/core/protocol";
import { Button } from "../../foundation/ui/button";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { analysisWords, reviewWords } from "../../state/i18n/coach-screen-words";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { replaceScreen } from "../../state/navigation/navigation";
import type { ReviewRoute } from "../../state/navigation/routes";
import { looksOf, type Players, type Side } from "../../state/players/players";
import { RuleDialog } from "../help/rule-dialog";
import { OpenDialog } from "../records/open-dialog";
import { BoardDialog } from "../settings/board-choice";
import { LevelDialog } from "../settings/level-choice";
import type { Walk } from "./use-walk";

interface ReviewDialogProps {
  route: ReviewRoute;
  walk: Walk;
  players: Players<Side>;
  level: Level;
  isAnalysis: boolean;
}

/** The dialog that is open over a review, if any. */
export function ReviewDialog(props: ReviewDialogProps): JSX.Element | null {
  const { walk, players } = props;
  const { board, position } = walk.drawing;
  const startOn = (name: string): void => {
    // Back skips an empty board.
    const isEmpty = board.last === null && walk.moves.length === 0 && !walk.place.tries?.length;
    closeDialog();
    const go = isEmpty ? replaceScreen : walk.leaveFor;
    go({ kind: "review", position: name, isShared: true, showsAnalysis: true });
  };
  switch (openDialog.value) {
    case "rule":
      return <RuleDialog game={board.variant} players={players} />;
    case "link":
      return <ShareDialog {...props} />;
    case "open":
      return <OpenDialog />;
    case "board":
      return <BoardDialog board={board} onChoose={startOn} />;
    case "level":
      return (
        <LevelDialog
          game={board.variant}
          level={props.level}
          onChoose={(level) =>
            walk.leaveFor({ kind: "practice", position, looks: looksOf(players), level })
          }
        />
      );
    default:
      return null;
  }
}

/** It shares the whole game, or in an analysis the line that is being tried. */
function ShareDialog({ route, walk, isAnalysis }: ReviewDialogProps): JSX.Element {
  const text = analysisWords.value;
  const isTry = isAnalysis && walk.tried !== undefined;
  const position = isTry ? walk.drawing.position : route.position;
  const { setUp = 0, nameOfX = "", nameOfO = "", comments = [] } = route.record ?? {};
  const record = { position, setUp, nameOfX, nameOfO, comments: isTry ? [] : comments };
  // A link to a file on this disk is of no use to others, so there every game is shared as a record.
  const hasRecord = isAnalysis || IS_ONE_FILE;
  // Asked for in advance, because Safari saves a file only during the tap itself.
  const file = useEngineAnswer("sgf", hasRecord ? record : null);
  // The notation cannot tell set-up marks from moves.
  const asText = setUp > 0 && file ? file.sgf : position;
  const { share, shareAbout } = reviewWords.value;
  const title = isTry && walk.moves.length > 0 ? text.shareTry : share;
  const asRecord = hasRecord && (
    <>
      <LinkBox label={text.movesAsText} link={asText} wording={text.text} />
      <Button
        icon={Download}
        label={text.saveSgf}
        isDisabled={!file}
        onClick={() => file && download("game.sgf", `${file.sgf}\n`)}
      />
    </>
  );
  if (IS_ONE_FILE) {
    return (
      <Dialog title={title}>
        <div class="link-words">{asRecord}</div>
      </Dialog>
    );
  }
  return (
    <LinkDialog
      title={title}
      about={shareAbout}
      link={gameLink(position, setUp)}
      hasSmallCode={isAnalysis}
    >
      {asRecord}
    </LinkDialog>
  );
}

function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(text)}`;
  link.click();
}
