import crown from "emoji:crown";
import die from "emoji:game-die";
import handshake from "emoji:handshake";
import type { ComponentChildren, JSX } from "preact";
import type { View } from "../../foundation/core/protocol";
import { Picture } from "../../foundation/ui/picture";
import { words } from "../../state/i18n/words";
import { type DialogName, opens, showDialog } from "../../state/navigation/dialogs";
import { MarkShape } from "../board/mark";
import "./player-cards.css";
import { letterOf, type Player, type Players } from "../../state/players/players";
import { pieces } from "../board/pieces";
import { Face } from "../faces/face";
import type { Mood } from "../faces/roboto-face";

/** Past this many code units a name also takes the place of "plays X". */
const SHORT_NAME = 9;

interface PlayerCardsProps {
  view: View;
  players: Players;
  optionsOf(player: Player): CardOptions;
  /** What a tap on the score opens. Without it the score is only shown. */
  scoreDialog?: DialogName;
}

/** The parts of a player's card that differ between a local game and a room. */
export interface CardOptions {
  /** What a tap opens. Without it the card is not a button. */
  edit?: { dialog: DialogName; title: string } | undefined;
  /** In place of "plays X". */
  about?: string | undefined;
  /** Shown in place of "plays O" on a screen that is too short for the level's chip. */
  level?: string | undefined;
  absence?: "away" | "vacant" | undefined;
  /** Drawn over the face. */
  badge?: ComponentChildren;
}

export function PlayerCards(props: PlayerCardsProps): JSX.Element {
  const { view, players, optionsOf, scoreDialog } = props;
  const Draws = scoreDialog ? "button" : "p";
  // The wins stand inside the cards, but a tap on them is meant for the score.
  const openScoreFromWins = (event: MouseEvent): void => {
    if (!scoreDialog || !(event.target instanceof Element && event.target.closest(".card-wins")))
      return;
    event.stopPropagation();
    showDialog(scoreDialog);
  };
  return (
    <div class="cards" data-pieces={pieces.value} onClickCapture={openScoreFromWins}>
      <Card view={view} player={players.one} {...optionsOf(players.one)} />
      <Draws
        class="draws"
        {...(scoreDialog && {
          type: "button",
          title: words.value.score.title,
          ...opens(scoreDialog),
        })}
      >
        <Picture src={handshake} />
        <span class="draws-word">{words.value.players.draws} </span>
        <span>{view.draws}</span>
      </Draws>
      <Card view={view} player={players.two} {...optionsOf(players.two)} />
    </div>
  );
}

function Card(props: CardOptions & { view: View; player: Player }): JSX.Element {
  const { view, player, edit } = props;
  const text = words.value.players;
  const hasWon = view.status.code === "won" && view.status.seat === player.seat;
  const isUndealt = view.status.code === "ready" && view.settings.mark === "random";
  const Tag = edit ? "button" : "div";
  return (
    <Tag
      class="card"
      data-seat={player.seat}
      data-mark={player.mark}
      data-to-move={player.toMove || undefined}
      data-won={hasWon || undefined}
      data-absence={props.absence}
      {...(edit && { type: "button", title: edit.title, ...opens(edit.dialog) })}
    >
      <span class="card-face">
        <Face face={player.face} mood={moodOf(view, player)} />
        {hasWon && <Picture src={crown} class="card-crown" />}
        {pieces.value === "marks" && (
          <span class="card-mark">
            {isUndealt ? <Picture src={die} /> : <MarkShape mark={player.mark} />}
          </span>
        )}
        {props.badge}
      </span>
      <span class="card-text" data-long={player.name.length > SHORT_NAME || undefined}>
        <bdi class="card-name">{player.name}</bdi>{" "}
        {props.level && <span class="card-about card-level">{props.level} </span>}
        <span class="card-about" data-is-mark={!props.about || undefined}>
          {props.about ??
            (isUndealt
              ? text.noMarkYet
              : (player.nameInSentence ? text.plays : text.youPlay)(letterOf(player.mark)))}
        </span>
      </span>{" "}
      <span class="card-wins" key={player.wins}>
        {player.wins}
        <span class="visually-hidden"> {text.wins(player.wins)}</span>
      </span>{" "}
      {/* It stays, because a new child would have the card's text fitted again at every move. */}
      <span class="card-turn" hidden={!player.toMove}>
        {player.isLocal ? text.toMove : text.thinking}
      </span>
    </Tag>
  );
}

function moodOf({ status }: View, player: Player): Mood {
  if (status.code === "won") return status.seat === player.seat ? "cheering" : "sulking";
  if (status.code === "drawn") return "friendly";
  return player.toMove ? "thinking" : "calm";
}
