import { Hourglass } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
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
    const end = session.receivedAt + tournament.timeLeft;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = (): void => {
      const left = Math.max(0, end - Date.now());
      setSeconds(Math.ceil(left / 1000));
      if (left > 0 && !isStopped) timer = setTimeout(update, left % 1000 || 1000);
    };
    update();
    return () => clearTimeout(timer);
  }, [session, tournament, isStopped]);

  if (tournament.timeLeft === null) return null;
  return (
    <p role="timer" class="time-left" aria-label={tournamentWords.value.timeLeft}>
      <Icon shape={Hourglass} />
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}
    </p>
  );
}
