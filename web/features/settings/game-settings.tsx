import coin from "emoji:coin";
import die from "emoji:game-die";
import { ArrowLeftRight, FastForward, Pointer } from "lucide";
import type { JSX } from "preact";
import { MarkShape } from "../../components/board/mark";
import { Face } from "../../components/faces/face";
import { FIRST_MOVES, MARK_CHOICES, NEXT_GAMES } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { Icon, Picture } from "../../foundation/ui/picture";
import { dialogWords } from "../../state/i18n/dialog-words";
import type { LocalMatch } from "../../state/match/local-match";
import { playersOf } from "../../state/players/players";
import { ClockChoice } from "./clock-choice";

export function GameSettings({ match }: { match: LocalMatch }): JSX.Element {
  const text = dialogWords.value.settings;
  const view = match.view.value;
  const { settings } = view;
  const players = playersOf(view);
  const firstMovePictures = {
    me: <Face face={players.one.face} />,
    them: <Face face={players.two.face} />,
    alternate: <Icon shape={ArrowLeftRight} />,
    coin: <Picture src={coin} />,
    x: (
      <span class="picture" data-mark="x" data-seat="one">
        <MarkShape mark="x" />
      </span>
    ),
  };
  return (
    <>
      <Choice
        legend={text.mark}
        options={MARK_CHOICES}
        value={settings.mark}
        label={(mark) => text.marks[mark]}
        picture={(mark) =>
          mark === "random" ? (
            <Picture src={die} />
          ) : (
            <span class="picture" data-mark={mark} data-seat="one">
              <MarkShape mark={mark} />
            </span>
          )
        }
        onChange={(mark) => match.configure({ mark })}
      />
      <Choice
        legend={text.first}
        options={FIRST_MOVES}
        value={settings.first}
        label={(first) => text.firsts[first]}
        picture={(first) => firstMovePictures[first]}
        onChange={(first) => match.configure({ first })}
      />
      {view.actions.undo && !view.actions.bringBack && <p class="help-text">{text.fromNextGame}</p>}
      <ClockChoice clock={settings.clock} onChange={(clock) => match.configure({ clock })} />
      <Choice
        legend={text.next}
        class="horizontal"
        options={NEXT_GAMES}
        value={settings.next}
        label={(next) => text.nexts[next]}
        picture={(next) => <Icon shape={next === "tap" ? Pointer : FastForward} />}
        onChange={(next) => match.configure({ next })}
      />
    </>
  );
}
