import { Hourglass, type IconNode, Moon, Swords, Unplug } from "lucide";
import type { JSX } from "preact";
import { Face } from "../../components/faces/face";
import type { PlayerStatus, Standing, Tournament } from "../../foundation/core/room-protocol";
import { Icon } from "../../foundation/ui/picture";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { nameOf } from "../online/perspective";
import "./standings.css";

type Doing = keyof typeof tournamentWords.value.doing;

const DOING: Partial<Record<PlayerStatus, Doing>> = {
  playing: "playing",
  "waiting-for-anybody": "waiting",
  "waiting-for-another": "waiting",
  alone: "waiting",
  away: "away",
  resting: "resting",
};
const ICONS: Record<Doing, IconNode> = {
  playing: Swords,
  waiting: Hourglass,
  away: Unplug,
  resting: Moon,
};

interface StandingsProps {
  tournament: Tournament;
  /** Makes each name a button. */
  onChoose?: (player: Standing) => void;
}

/** Its rows flow in columns, so that a projector shows a whole class. */
export function Standings({ tournament, onChoose }: StandingsProps): JSX.Element {
  const text = tournamentWords.value;
  const { standings, you, phase } = tournament;
  const Name = onChoose ? "button" : "span";
  const row = (player: Standing): JSX.Element => {
    const doing = DOING[player.status];
    return (
      <tr
        key={player.number}
        data-doing={doing}
        data-own={player.number === you?.number || undefined}
      >
        {phase !== "lobby" && <td class="standing-place">{player.points > 0 && player.place}</td>}
        <th scope="row">
          <Name
            class="standing-name"
            {...(onChoose && {
              type: "button",
              "aria-haspopup": "dialog",
              onClick: () => onChoose(player),
            })}
          >
            <Face face={player.character} />
            <span>{nameOf(player)}</span>
            {doing && (
              <span class="standing-doing" title={text.doing[doing]}>
                <Icon shape={ICONS[doing]} />
                <span class="visually-hidden">, {text.doing[doing]}</span>
              </span>
            )}
          </Name>
        </th>
        {phase !== "lobby" && <td class="standing-points">{player.points}</td>}
      </tr>
    );
  };
  // A row is about six times as wide as it is high, so this many columns fill a wide screen.
  const columns = Math.max(1, Math.round(Math.sqrt(standings.length / 3)));
  const style = { "--columns": columns, "--rows": Math.ceil(standings.length / columns) || 1 };
  return (
    <table class="standings" aria-label={text.standings} style={style}>
      <thead class="visually-hidden">
        <tr>
          {phase !== "lobby" && <th scope="col">{text.columns.place}</th>}
          <th scope="col">{text.columns.player}</th>
          {phase !== "lobby" && <th scope="col">{text.columns.points}</th>}
        </tr>
      </thead>
      <tbody>{standings.map(row)}</tbody>
    </table>
  );
}

/** What the signs in the standings mean. A screen reader gets the words in each row. */
export function StandingsKey(): JSX.Element {
  return (
    <p class="standings-key" aria-hidden="true">
      {(Object.keys(ICONS) as Doing[]).map((doing) => (
        <span key={doing}>
          <Icon shape={ICONS[doing]} />
          {tournamentWords.value.doing[doing]}
        </span>
      ))}
    </p>
  );
}
