import handshake from "emoji:handshake";
import { ArrowRight, Lightbulb, Timer, Undo2 } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Diagram } from "../../components/board/diagram";
import { Face } from "../../components/faces/face";
import type { Variant } from "../../foundation/core/protocol";
import { Icon, Picture } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { Players } from "../../state/players/players";

/** The parts of the screen, each drawn beside what it does. A room has no Hint and no Undo. */
export function ScreenGuide({
  game,
  players,
  isRoom,
}: {
  game: Variant;
  players: Players;
  isRoom: boolean;
}): JSX.Element {
  const text = dialogWords.value.help.screen;
  const one = <Face face={players.one.face} />;
  const two = <Face face={players.two.face} />;
  const arrow = <Icon shape={ArrowRight} />;
  return (
    <ul class="screen-guide" aria-label={text.title}>
      <Part sentence={text.cards}>
        <span class="sample lit">{one}</span>
        {arrow}
        <Diagram cells="... .*. ..." players={players} />
      </Part>
      <Part sentence={text.score}>
        <span class="sample count">{one}2</span>
        <span class="count">
          <Picture src={handshake} />1
        </span>
        <span class="sample count">{two}0</span>
      </Part>
      <Part sentence={game === "standard" ? text.clock : text.randomMove}>
        <span class="sample count error-text">
          <Icon shape={Timer} />0
        </span>
        {arrow}
        <span class="sample lit">{two}</span>
      </Part>
      {!isRoom && (
        <>
          <Part sentence={text.hint}>
            <span class="sample">
              <Icon shape={Lightbulb} />
            </span>
            {arrow}
            <Diagram cells={game === "reverse" ? "11. 2*2 ..." : "11* 22. ..."} players={players} />
          </Part>
          <Part sentence={text.undo}>
            <Diagram cells="... .1. ..." players={players} />
            <span class="sample">
              <Icon shape={Undo2} />
            </span>
            <Diagram cells="... ... ..." players={players} />
          </Part>
        </>
      )}
    </ul>
  );
}

function Part(props: { sentence: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <span class="guide-picture" aria-hidden="true">
        {props.children}
      </span>
      <p>{props.sentence}</p>
    </li>
  );
}
