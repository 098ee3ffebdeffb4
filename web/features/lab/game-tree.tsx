import { ArrowUp, Grid3x3 } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Diagram } from "../../components/board/diagram";
import { indexOfCell } from "../../foundation/core/board-view";
import { drawingOf } from "../../foundation/core/core";
import type { Future } from "../../foundation/core/engine-protocol";
import { afterFirst, movesOf } from "../../foundation/core/notation";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { useEngineAnswer } from "../../state/engine/use-engine-answer";
import { labWords } from "../../state/i18n/coach-screen-words";
import { anonymousPlayers, letterOf } from "../../state/players/players";
import "./game-tree.css";

interface GameTreeProps {
  position: string;
  /** The lab's game, or else a classic one on the main screen, if it has moves. */
  myGame: string | undefined;
  onGo(position: string): void;
}

/** A position with the way that led to it above, and each next move below. The core counts. */
export function GameTree({ position, myGame, onGo }: GameTreeProps): JSX.Element {
  const text = labWords.value;
  const tree = useEngineAnswer("tree", { position });
  const mover = letterOf(drawingOf(position).toMove);
  const earlier = movesOf(position).map((_, count) => afterFirst(position, count));
  // The board that was tapped has gone, so the focus goes to its new place.
  const here = useRef<HTMLDivElement>(null);
  const first = useRef(position);
  useLayoutEffect(() => {
    if (position !== first.current) here.current?.focus();
    first.current = position;
  }, [position]);

  return (
    <div class="tree">
      {earlier.length === 0 && <p class="box">{text.goDown}</p>}
      {earlier.length > 0 && (
        <ol class="tree-way" aria-label={text.wayUp}>
          {earlier.map((each) => (
            <li key={each}>
              <Ancestor position={each} onGo={onGo} />
            </li>
          ))}
        </ol>
      )}
      <div class="box tree-here" ref={here} tabIndex={-1}>
        <span class="tree-node" key={position}>
          <PositionDiagram position={position} />
          <ValueLabel future={tree?.future} />
        </span>
        <div role="status">
          {tree && (
            <>
              <strong>{text.games(tree.future.games)}</strong>{" "}
              <p>{text.results(tree.future.xWins, tree.future.draws, tree.future.oWins)}</p>{" "}
              <p>
                {tree.branches.length > 0 ? text.picks(mover, winnerOf(tree.future)) : text.leaf}
              </p>
            </>
          )}
        </div>
      </div>
      <ul class="tree-branches" aria-busy={!tree}>
        {tree?.branches.map(({ position: next, future, best }) => (
          <li key={next} data-best={best || undefined}>
            <button type="button" class="tile-face tree-node" onClick={() => onGo(next)}>
              <PositionDiagram position={next} />
              <ValueLabel future={future} />
              <small> {text.games(future.games)}</small>
              {best && (
                <span class="tree-flow">
                  <Icon shape={ArrowUp} />
                  <span class="visually-hidden">, {text.best}</span>
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {myGame && <Button icon={Grid3x3} label={text.fromMyGame} onClick={() => onGo(myGame)} />}
    </div>
  );
}

function Ancestor({ position, onGo }: Pick<GameTreeProps, "position" | "onGo">): JSX.Element {
  const tree = useEngineAnswer("tree", { position });
  return (
    <button type="button" class="tile-face tree-node" onClick={() => onGo(position)}>
      <PositionDiagram position={position} />
      <ValueLabel future={tree?.future} />
    </button>
  );
}

function PositionDiagram({ position }: { position: string }): JSX.Element {
  const { cells, last } = drawingOf(position).board;
  return (
    <>
      <span class="visually-hidden">{movesOf(position).join(" ") || labWords.value.start}: </span>
      <Diagram
        cells={cells.map(({ mark }) => (mark ? { x: "1", o: "2" }[mark] : ".")).join("")}
        players={anonymousPlayers()}
        last={indexOfCell({ cells }, last)}
      />
    </>
  );
}

function winnerOf({ winner }: Future): string | null {
  return winner && letterOf(winner);
}

function ValueLabel({ future }: { future: Future | undefined }): JSX.Element {
  return (
    <span class="tree-value" data-winner={future && (future.winner ?? "none")}>
      {future ? labWords.value.value(winnerOf(future)) : "…"}
    </span>
  );
}
