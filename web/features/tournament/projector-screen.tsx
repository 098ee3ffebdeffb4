import { DoorOpen, Flag, Play, Undo2 } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { LinkBox } from "../../components/share/link-box";
import { OnlyHere } from "../../components/share/only-here";
import { QrCode } from "../../components/share/qr-code";
import { drawingOf } from "../../foundation/core/core";
import { isLoopback } from "../../foundation/core/loopback";
import { Button } from "../../foundation/ui/button";
import { Icon } from "../../foundation/ui/picture";
import { Switch } from "../../foundation/ui/switch";
import { onlineWords } from "../../state/i18n/online-words";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { openDialog, opens, showDialog } from "../../state/navigation/dialogs";
import { nameOf } from "../online/perspective";
import { RoomTerms } from "../online/room-terms";
import "./projector-screen.css";
import { ResultsScreen } from "./results-screen";
import type { ScreenProps } from "./screen-props";
import { Standings, StandingsKey } from "./standings";
import { EndDialog, PupilDialog } from "./teacher-dialogs";
import { TimeLeft } from "./time-left";
import { TournamentHeader } from "./tournament-header";

/** The teacher's screen, for the whole class to see. */
export function ProjectorScreen(props: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  const { session, tournament } = props;
  const [chosen, setChosen] = useState<number>();
  if (tournament.phase === "ended") return <ResultsScreen {...props} />;
  return (
    <>
      <ScreenLayout grid="page projector" header={<TournamentHeader />}>
        <Controls {...props} />
        {tournament.phase !== "finishing" && <Invitation {...props} />}
        <div class="projector-players" data-phase={tournament.phase}>
          <Standings
            tournament={tournament}
            onChoose={({ number }) => {
              setChosen(number);
              showDialog("pupil");
            }}
          />
          {tournament.phase !== "lobby" && <StandingsKey />}
          <div class="button-row">
            {tournament.removed.map((player) => (
              <Button
                key={player.number}
                icon={Undo2}
                label={text.readmit(nameOf(player))}
                onClick={() => session.send({ type: "readmit", player: player.number })}
              />
            ))}
          </div>
        </div>
      </ScreenLayout>
      {openDialog.value === "pupil" && <PupilDialog {...props} number={chosen} />}
      {openDialog.value === "end" && <EndDialog {...props} />}
    </>
  );
}

function Controls(props: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  const { session, tournament } = props;
  const { phase, playerCount, options } = tournament;
  return (
    <div class="box projector-controls" data-phase={phase}>
      <TimeLeft {...props} />
      <div class="projector-about">
        <p role="status">{statusOf(props)}</p>
        <p class="help-text">
          <RoomTerms board={drawingOf(options.board).board} clock={options.clock} />
          {phase === "lobby" && text.minutes(options.minutes)}
        </p>
      </div>
      {phase === "lobby" ? (
        <Button
          class="primary"
          icon={Play}
          label={text.start}
          isDisabled={playerCount < 2 || session.isSending("start")}
          onClick={() => session.send({ type: "start" })}
        />
      ) : (
        <Button icon={Flag} label={text.end} {...opens("end")} />
      )}
    </div>
  );
}

function statusOf({ session, tournament: { phase, playerCount } }: ScreenProps): string {
  const text = tournamentWords.value;
  const error = session.socket.error.value;
  if (error) return onlineWords.value.errors[error];
  if (phase === "finishing") return text.lastGames;
  if (playerCount === 0) return text.nobody;
  return phase === "lobby" && playerCount === 1 ? text.needsTwo : text.players(playerCount);
}

function Invitation({ session, tournament }: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  const link = session.linkTo(tournament);
  return (
    <div class="box projector-invitation" data-phase={tournament.phase}>
      <input
        type="text"
        class="class-code"
        readOnly
        aria-label={onlineWords.value.class.code}
        value={tournament.code}
      />
      {!isLoopback(link) && <QrCode link={link} />}
      <p>{isLoopback(link) ? <OnlyHere /> : text.howToJoin}</p>
      <LinkBox label={text.link} link={link} />
      <Switch
        label={text.door}
        picture={<Icon shape={DoorOpen} />}
        isOn={tournament.doorOpen}
        onChange={(open) => session.send({ type: "door", open })}
      />
    </div>
  );
}
