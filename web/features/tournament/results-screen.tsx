import { Plus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { announce } from "../../foundation/ui/announcer";
import { RoundButton } from "../../foundation/ui/button";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { closeDialog } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import { playSound } from "../../state/sound/audio";
import { useSpeech } from "../../state/sound/speech";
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
    <ScreenLayout
      grid="page results"
      header={
        <TournamentHeader>
          {teacher && (
            <RoundButton
              icon={Plus}
              label={text.another}
              onClick={() => navigate({ kind: "tournament", options })}
            />
          )}
        </TournamentHeader>
      }
    >
      <div class="box results-stage">
        <h2>{text.wellPlayed}</h2>
        {you && (
          <p>{`${nameOf(you)}: ${text.points(you.points)}. ${text.place(you.place, playerCount)}.`}</p>
        )}
        <Podium standings={tournament.standings} own={you?.number} />
      </div>
      <Standings tournament={tournament} />
    </ScreenLayout>
  );
}
