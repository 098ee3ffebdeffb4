import { useSignal } from "@preact/signals";
import { SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { GamePicture } from "../../components/board/game-picture";
import { CLASSIC_BOARD } from "../../foundation/core/games";
import "./board-choice.css";
import { BoardPicture } from "../../components/controls/setting-pictures";
import { Dialog } from "../../components/dialog/dialog";
import { isNamedGame, NAMED_GAMES } from "../../foundation/core/games";
import { type BoardView, FIRST_PLAYER_WINS } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { Icon } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import { closeDialog } from "../../state/navigation/dialogs";
import { CustomBoard } from "./custom-board";

const STANDARD = new Map([
  [CLASSIC_BOARD, { side: 3, line: 3 }],
  ["6x6/4", { side: 6, line: 4 }],
  ["9x9/5", { side: 9, line: 5 }],
  ["15x15/5", { side: 15, line: 5 }],
]);
const TILES = [...new Set([CLASSIC_BOARD, ...NAMED_GAMES, ...STANDARD.keys(), "custom"])];

interface BoardDialogProps {
  board: BoardView;
  /** Called also for the board that is chosen already. */
  onChoose(name: string): void;
}

export function BoardDialog({ board, onChoose }: BoardDialogProps): JSX.Element {
  const tile = useSignal(tileOf(board.name));
  const play = (name: string): void => {
    onChoose(name);
    closeDialog();
  };
  return (
    <Dialog title={dialogWords.value.board.name}>
      <BoardTiles
        isListed
        value={tile.value}
        onChange={(chosen) => {
          tile.value = chosen;
        }}
        onDone={(chosen) => chosen !== "custom" && play(chosen)}
      />
      {tile.value === "custom" && <CustomBoard from={board} onPlay={play} playsOnDismiss />}
    </Dialog>
  );
}

/** The name of a board that has a tile, or "custom". */
export function tileOf(board: string): string {
  return STANDARD.has(board) || isNamedGame(board) ? board : "custom";
}

interface BoardTilesProps {
  isListed?: boolean | undefined;
  hasCustom?: boolean;
  value: string;
  onChange(tile: string): void;
  onDone?(tile: string): void;
}

export function BoardTiles({
  isListed,
  hasCustom = true,
  ...choice
}: BoardTilesProps): JSX.Element {
  const text = dialogWords.value.board;
  return (
    <Choice
      legend={text.name}
      class={isListed ? "listed games hidden-legend" : "boards"}
      options={TILES.filter((tile) => hasCustom || tile !== "custom")}
      label={(option) => {
        const [name, about] = wordsOf(option);
        return (
          <>
            {name} {about && (isListed || !isNamedGame(option)) && <small>{about}</small>}
            {isListed && FIRST_PLAYER_WINS.includes(option) && (
              <small>{text.firstPlayerWins}</small>
            )}
          </>
        );
      }}
      picture={pictureOf}
      {...choice}
    />
  );
}

function wordsOf(tile: string): [name: string, about?: string] {
  const { board: text, games } = dialogWords.value;
  if (isNamedGame(tile)) return [games.names[tile], games.about[tile]];
  const board = STANDARD.get(tile);
  if (!board) return [text.custom];
  const [size, goal] = [`${board.side}×${board.side}`, text.inARow(board.line)];
  return tile === CLASSIC_BOARD ? [games.names.standard, `${size}, ${goal}`] : [size, goal];
}

function pictureOf(tile: string): JSX.Element {
  if (isNamedGame(tile)) return <GamePicture game={tile} />;
  if (tile === CLASSIC_BOARD) return <GamePicture game="standard" />;
  const board = STANDARD.get(tile);
  return board ? <BoardPicture side={board.side} /> : <Icon shape={SlidersHorizontal} />;
}
