import { useSignal } from "@preact/signals";
import { SlidersHorizontal } from "lucide";
import type { JSX } from "preact";
import { BoardPicture } from "../../components/controls/setting-pictures";
import { Dialog } from "../../components/dialog/dialog";
import { FIRST_PLAYER_WINS } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { Icon } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { closeDialog } from "../../state/navigation/dialogs";
import { CustomBoard } from "./custom-board";

const STANDARD = new Map([
  ["3x3/3", { side: 3, line: 3 }],
  ["6x6/4", { side: 6, line: 4 }],
  ["9x9/5", { side: 9, line: 5 }],
  ["15x15/5", { side: 15, line: 5 }],
]);

export function BoardDialog({ match }: { match: LocalMatch }): JSX.Element {
  const { board } = match.view.value;
  const tile = useSignal(tileOf(board.name));
  const play = (name: string): void => {
    if (name !== board.name) match.configure({ board: name });
    closeDialog();
  };
  return (
    <Dialog title={words.value.board.name}>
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

/** A standard board's own name, or "custom". */
export function tileOf(board: string): string {
  return STANDARD.has(board) ? board : "custom";
}

interface BoardTilesProps {
  isListed?: boolean | undefined;
  value: string;
  onChange(tile: string): void;
  onDone?(tile: string): void;
}

export function BoardTiles({ isListed, ...choice }: BoardTilesProps): JSX.Element {
  const text = words.value.board;
  return (
    <Choice
      legend={text.name}
      class={isListed ? "listed hidden-legend" : "boards"}
      options={[...STANDARD.keys(), "custom"]}
      label={(option) => {
        const board = STANDARD.get(option);
        if (!board) return text.custom;
        return (
          <>
            {board.side}×{board.side} <small>{text.inARow(board.line)}</small>
            {isListed && FIRST_PLAYER_WINS.includes(option) && (
              <small>{text.firstPlayerWins}</small>
            )}
          </>
        );
      }}
      picture={(option) => {
        const board = STANDARD.get(option);
        return board ? <BoardPicture side={board.side} /> : <Icon shape={SlidersHorizontal} />;
      }}
      {...choice}
    />
  );
}
