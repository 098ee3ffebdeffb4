import crown from "emoji:crown";
import type { JSX } from "preact";
import { Face } from "../../components/faces/face";
import type { Standing } from "../../foundation/core/room-protocol";
import { Picture } from "../../foundation/ui/picture";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { nameOf } from "../online/perspective";
import "./podium.css";

/** The first three places stand on steps, and everybody else stands in front of them. */
export function Podium(props: { standings: Standing[]; own: number | undefined }): JSX.Element {
  const text = tournamentWords.value;
  const isOnStep = ({ place, points }: Standing): boolean => place <= 3 && points > 0;
  const winners = props.standings.filter(isOnStep);
  const animal = (player: Standing, index: number): JSX.Element => (
    <li
      key={player.number}
      style={{ "--index": index }}
      data-own={player.number === props.own || undefined}
    >
      {isOnStep(player) && player.place === 1 && <Picture src={crown} class="podium-crown" />}
      <Face face={player.character} />
      {nameOf(player)}
    </li>
  );
  const step = (place: number): JSX.Element | undefined => {
    const players = winners.filter((player) => player.place === place);
    return (
      players[0] && (
        <div
          key={place}
          class="podium-place"
          data-place={place}
          data-crowded={players.length > 2 || undefined}
        >
          <p class="podium-step">
            <b>{place}</b> {text.points(players[0].points)}
          </p>
          <ul>{players.map(animal)}</ul>
        </div>
      )
    );
  };
  return (
    <section class="podium" aria-label={text.podium}>
      <div class="podium-steps">{[1, 2, 3].map(step)}</div>
      <ul class="podium-crowd">
        {props.standings.filter((player) => !isOnStep(player)).map(animal)}
      </ul>
    </section>
  );
}
