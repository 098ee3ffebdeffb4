import { Trash2, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { readPosition } from "../../foundation/core/core";
import type { BoardView, Mark } from "../../foundation/core/protocol";
import { RoundButton } from "../../foundation/ui/button";
import { type FinishedGame, readGames, writeGame } from "../../state/games/game-format";
import {
  deleteGame,
  latestFirst,
  loadGames,
  MAX_GAMES,
  saveGame,
  unsavedGames,
} from "../../state/games/my-games";
import { recordWords } from "../../state/i18n/coach-screen-words";
import { language, words } from "../../state/i18n/words";
import { navigate, replaceHistoryEntry } from "../../state/navigation/navigation";
import type { GamesRoute } from "../../state/navigation/routes";
import { notify } from "../../state/notices/notices";
import { letterOf } from "../../state/players/players";
import "./my-games-screen.css";
import { boardTitle } from "./sentences";

/** The latest finished games. A deleted one keeps its row, to be brought back, until Back is used. */
export function MyGamesScreen({ route }: { route: GamesRoute }): JSX.Element {
  const text = recordWords.value;
  const [deleted, setDeleted] = useState(() => readGames(route.deleted ?? []));
  const [games, setGames] = useState<FinishedGame[]>();
  useLayoutEffect(() => {
    void loadGames().then((kept) => {
      const others = deleted.filter(({ id }) => !kept.some((game) => game.id === id));
      setGames(latestFirst([...kept, ...others]));
    });
  }, []);

  const toggle = (game: FinishedGame, isDeleted: boolean): void => {
    const next = isDeleted ? deleted.filter(({ id }) => id !== game.id) : [...deleted, game];
    setDeleted(next);
    replaceHistoryEntry({ ...route, deleted: next.map(writeGame) });
    (isDeleted ? saveGame : deleteGame)(game).catch(() =>
      notify({ kind: "record", sentence: () => text.notDeleted }),
    );
  };
  return (
    <ScreenLayout header={<ScreenHeader title={text.myGames} />}>
      {games?.length === 0 && <p class="box">{text.noGames(MAX_GAMES)}</p>}
      {unsavedGames.value.length > 0 && <p class="box error-text">{text.notSaved}</p>}
      <ul class="my-games">
        {games?.map((game) => {
          const isDeleted = deleted.some(({ id }) => id === game.id);
          return (
            <GameRow
              key={game.id}
              game={game}
              isDeleted={isDeleted}
              onToggle={() => toggle(game, isDeleted)}
            />
          );
        })}
      </ul>
    </ScreenLayout>
  );
}

interface GameRowProps {
  game: FinishedGame;
  isDeleted: boolean;
  onToggle(): void;
}

function GameRow({ game, isDeleted, onToggle }: GameRowProps): JSX.Element | null {
  const text = recordWords.value;
  const { position, sides, endedAt } = game;
  const drawing = useMemo(() => readPosition(position), [position]);
  // A newer version may have played a game that this one does not know.
  if ("fault" in drawing) return null;
  const date = new Date(endedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="box" data-deleted={isDeleted || undefined}>
      <button
        type="button"
        class="my-game"
        disabled={isDeleted}
        onClick={() =>
          navigate({ kind: "review", position: drawing.position, isShared: true, sides })
        }
      >
        <Thumbnail board={drawing.board} game={game} />
        <span>
          <span class="my-game-result">{isDeleted ? text.removed : resultOf(game)}</span>{" "}
          <span class="help-text">{`${boardTitle(drawing.board.name)} · ${opponentOf(game)}`}</span>{" "}
          <span class="help-text">{date}</span>
        </span>
      </button>
      <RoundButton
        class="quiet"
        icon={isDeleted ? Undo2 : Trash2}
        label={isDeleted ? words.value.actions.undo : text.remove}
        onClick={onToggle}
      />
    </li>
  );
}

function resultOf({ winner, sides }: FinishedGame): string {
  const text = recordWords.value;
  if (!winner) return text.results.drawn;
  if (!sides.you) return text.wonBy(letterOf(winner));
  return winner === sides.you ? text.results.won : text.results.lost;
}

function opponentOf({ opponent }: FinishedGame): string {
  const { settings, modes } = words.value;
  if (opponent === "online") return modes.online;
  if (opponent === "two") return settings.opponents.two;
  return recordWords.value.against(settings.levels[opponent]);
}

/** Each mark's path, from the top left corner of its cell. */
const SHAPES = {
  x: "m.25 .25 .5 .5m0-.5-.5 .5",
  o: "m.5 .22a.28 .28 0 0 0 0 .56a.28 .28 0 0 0 0-.56",
};

/** The final position. Of Ultimate it shows who has won each small board. */
function Thumbnail({ board, game }: { board: BoardView; game: FinishedGame }): JSX.Element {
  const { cells, smallBoards } = board;
  const { width, height } = smallBoards ? { width: 3, height: 3 } : board;
  const marks = smallBoards?.map(({ winner }) => winner) ?? cells.map(({ mark }) => mark);
  const pathOf = (side: Mark): string =>
    marks
      .map((mark, at) =>
        mark === side ? `M${at % width} ${Math.floor(at / width)}${SHAPES[side]}` : "",
      )
      .join("");
  return (
    <svg
      class="thumbnail"
      stroke-width={0.12 + width / 60}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      {(["x", "o"] as const).map((mark) => (
        <path
          key={mark}
          d={pathOf(mark)}
          data-mark={mark}
          data-seat={game.sides.looks[mark].seat}
        />
      ))}
    </svg>
  );
}
