import { Hourglass } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { countDown } from "../../foundation/ui/countdown";
import { Icon } from "../../foundation/ui/picture";
import { tournamentWords } from "../../state/i18n/tournament-words";
import type { ScreenProps } from "./screen-props";
import "./time-left.css";

/** Counts down what the server says is left. It stands still without a connection, as the server's may. */
export function TimeLeft({ session, tournament }: ScreenProps): JSX.Element | null {
  const [seconds, setSeconds] = useState(0);
  const isStopped = session.socket.error.value !== null;
  useLayoutEffect(() => {
    if (tournament.timeLeft === null) return undefined;
    return countDown(session.receivedAt + tournament.timeLeft, !isStopped, setSeconds);
  }, [session, tournament, isStopped]);

  if (tournament.timeLeft === null) return null;
  return (
    <p role="timer" class="time-left" aria-label={tournamentWords.value.timeLeft}>
      <Icon shape={Hourglass} />
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </p>
  );
}
