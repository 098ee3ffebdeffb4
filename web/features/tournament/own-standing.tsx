import { Star, Trophy } from "lucide";
import type { JSX } from "preact";
import type { Standing } from "../../foundation/core/room-protocol";
import { Icon } from "../../foundation/ui/picture";
import { tournamentWords } from "../../state/i18n/tournament-words";
import "./own-standing.css";
import type { ScreenProps } from "./screen-props";
import { TimeLeft } from "./time-left";

/** A pupil's points and place, and the tournament's time, in one line. */
export function OwnStanding(props: ScreenProps & { you: Standing }): JSX.Element {
  const text = tournamentWords.value;
  const { you, tournament } = props;
  return (
    <div class="own-standing">
      <p>
        <Icon shape={Star} />
        {text.points(you.points)}
      </p>
      {you.points > 0 && (
        <p>
          <Icon shape={Trophy} />
          <span aria-hidden="true">{`${you.place}/${tournament.playerCount}`}</span>
          <span class="visually-hidden">{text.place(you.place, tournament.playerCount)}</span>
        </p>
      )}
      <TimeLeft {...props} />
    </div>
  );
}
