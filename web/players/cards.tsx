import crown from "emoji:crown";
import handshake from "emoji:handshake";
import type { JSX } from "preact";
import { openDialog } from "../app/attention";
import { MarkShape } from "../board/mark";
import type { View } from "../core/protocol";
import { Picture } from "../ui/picture";
import { words } from "../words/words";
import "./cards.css";
import { Face } from "./face";
import { letterOf, type Player, type Players } from "./players";
import type { Mood } from "./roboto-face";

/** Past this many code units a name gets smaller letters and the whole card to itself. */
const SHORT_NAME = 9;

export function Cards({ view, players }: { view: View; players: Players }): JSX.Element {
  return (
    <div class="cards">
      <Card view={view} player={players.one} />
      <p class="draws">
        <Picture src={handshake} />
        <span class="draws-word">{words.value.players.draws} </span>
        <span>{view.draws}</span>
      </p>
      <Card view={view} player={players.two} />
    </div>
  );
}

function Card({ view, player }: { view: View; player: Player }): JSX.Element {
  const text = words.value.players;
  const hasWon = view.status.code === "won" && view.status.seat === player.seat;
  const isUnbeatable = player.computer && view.unbeatable;
  return (
    <button
      type="button"
      class="card"
      data-seat={player.seat}
      data-mark={player.mark}
      data-to-move={player.toMove || undefined}
      data-won={hasWon || undefined}
      aria-haspopup="dialog"
      title={player.computer ? words.value.settings.level : text.edit}
      onClick={() => {
        openDialog.value = player.computer ? "level" : `player-${player.seat}`;
      }}
    >
      <span class="card-face">
        <Face face={player.face} mood={moodOf(view, player)} />
        {hasWon && <Picture src={crown} class="card-crown" />}
        <span class="card-mark">
          <MarkShape mark={player.mark} />
        </span>
      </span>
      <span class="card-text" data-long={player.name.length > SHORT_NAME || undefined}>
        <bdi class="card-name">{player.name}</bdi>{" "}
        <span class="card-about">
          {isUnbeatable ? text.unbeatable : text.plays(letterOf(player.mark))}
        </span>
      </span>{" "}
      <span class="card-wins" key={player.wins}>
        {player.wins}
        <span class="unseen"> {text.wins(player.wins)}</span>
      </span>{" "}
      {player.toMove && (
        <span class="card-turn">{player.computer ? text.thinking : text.toMove}</span>
      )}
    </button>
  );
}

function moodOf({ status }: View, player: Player): Mood {
  if (status.code === "won") return status.seat === player.seat ? "cheering" : "sulking";
  if (status.code === "drawn") return "friendly";
  return player.toMove ? "thinking" : "calm";
}
