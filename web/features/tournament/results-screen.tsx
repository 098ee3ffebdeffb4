import { KeyRound, Plus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { announce } from "../../foundation/ui/announcer";
import { Button } from "../../foundation/ui/button";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { closeDialog, openDialog, opens } from "../../state/navigation/dialogs";
import { replaceScreen } from "../../state/navigation/navigation";
import { playSound } from "../../state/sound/play-sound";
import { useSpeech } from "../../state/sound/speech";
import { ClassDialog } from "../online/class-dialog";
import { nameOf } from "../online/perspective";
import { Podium } from "./podium";
import "./results-screen.css";
import type { ScreenProps } from "./screen-props";
import { Standings } from "./standings";
import { TournamentHeader } from "./tournament-header";

/** The end of a tournament, for the teacher and for every pupil. */
export function ResultsScreen({ tournament }: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  const { you, teacher, options, playerCount } = tournament;
  useSpeech(text.wellPlayed);
  useLayoutEffect(() => {
    closeDialog();
    announce(text.wellPlayed);
    // From the projector alone, and not from thirty tablets.
    if (teacher) playSound("win");
  }, []);
  return (
    <ScreenLayout grid="page results" header={<TournamentHeader />}>
      <div class="box results-stage">
        <h2>{text.wellPlayed}</h2>
        {you && (
          <p>
            {`${nameOf(you)}: ${text.points(you.points)}.`}
            {you.points > 0 && ` ${text.place(you.place, playerCount)}.`}
          </p>
        )}
        <Podium standings={tournament.standings} own={you?.number} />
        {teacher ? (
          <Button
            class="primary"
            icon={Plus}
            label={text.another}
            onClick={() => replaceScreen({ kind: "tournament", options })}
          />
        ) : (
          <Button class="primary" icon={KeyRound} label={text.another} {...opens("class-code")} />
        )}
      </div>
      <Standings tournament={tournament} />
      {openDialog.value === "class-code" && <ClassDialog />}
    </ScreenLayout>
  );
}
