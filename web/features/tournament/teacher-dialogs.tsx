import { Eye, Flag, Play, UserMinus } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ConfirmDialog } from "../../components/dialog/confirm-dialog";
import { Dialog } from "../../components/dialog/dialog";
import { Button } from "../../foundation/ui/button";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { closeDialog } from "../../state/navigation/dialogs";
import { navigate } from "../../state/navigation/navigation";
import { nameOf } from "../online/perspective";
import type { ScreenProps } from "./screen-props";

/** What the teacher can do with one player. */
export function PupilDialog(
  props: ScreenProps & { number: number | undefined },
): JSX.Element | null {
  const text = tournamentWords.value;
  const { session, tournament, number } = props;
  const player = tournament.standings.find((each) => each.number === number);
  useLayoutEffect(() => {
    if (!player) closeDialog();
  }, [player]);
  if (!player) return null;

  const game = tournament.games.find(({ one, two }) => one === number || two === number);
  const { code } = tournament;
  return (
    <Dialog title={nameOf(player)}>
      <p>{`${text.points(player.points)}. ${text.record(player.wins, player.draws, player.losses)}`}</p>
      <div class="button-row even">
        <Button
          class="primary"
          icon={Eye}
          label={text.watch}
          isDisabled={!game}
          onClick={() =>
            game && navigate({ kind: "tournament", code, token: session.token, watched: game.room })
          }
        />
        <Button
          icon={UserMinus}
          label={text.remove}
          onClick={() => {
            session.send({ type: "remove", player: player.number });
            closeDialog();
          }}
        />
      </div>
    </Dialog>
  );
}

/** The first time it stops the pairing, and the second time the last games too. */
export function EndDialog({ session, tournament }: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  const isFinishing = tournament.phase === "finishing";
  // The question must not change under the finger, nor outlive the tournament.
  useLayoutEffect(() => closeDialog, [isFinishing]);
  return (
    <ConfirmDialog
      title={text.end}
      no={{ icon: Play, label: text.endNo }}
      yes={{ icon: Flag, label: text.endYes }}
      onYes={() => session.send({ type: isFinishing ? "stop" : "end" })}
    >
      <p>{isFinishing ? text.stopQuestion : text.endQuestion}</p>
    </ConfirmDialog>
  );
}
