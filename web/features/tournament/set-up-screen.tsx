import { Hourglass, Presentation } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { CLASSIC_BOARD } from "../../foundation/core/games";
import type { TournamentOptions } from "../../foundation/core/room-protocol";
import { Button } from "../../foundation/ui/button";
import { Choice } from "../../foundation/ui/choice";
import { Icon } from "../../foundation/ui/picture";
import { tournamentWords } from "../../state/i18n/tournament-words";
import type { LocalMatch } from "../../state/match/local-match";
import { navigate } from "../../state/navigation/navigation";
import type { TournamentRoute } from "../../state/navigation/routes";
import { useKeptInHistory } from "../../state/navigation/use-kept-in-history";
import { randomHex } from "../online/random-hex";
import { BoardTiles, tileOf } from "../settings/board-choice";
import { ClockChoice } from "../settings/clock-choice";
import "./message-screen.css";
import "./set-up-screen.css";
import { TournamentHeader } from "./tournament-header";

const LENGTHS = ["5", "10", "15", "20", "30", "40"];

/** The teacher picks a game, a move clock and a length. */
export function TournamentSetUpScreen(props: {
  route: TournamentRoute;
  match: LocalMatch;
}): JSX.Element {
  const text = tournamentWords.value;
  const [options, setOptions] = useState(() => props.route.options ?? defaultsFor(props.match));
  useKeptInHistory(useMemo(() => ({ kind: "tournament", options }), [options]));
  return (
    <ScreenLayout grid="page class-page" header={<TournamentHeader />}>
      <div class="box class-set-up">
        <p>{text.about}</p>
        <BoardTiles
          hasCustom={false}
          value={options.board}
          onChange={(board) => setOptions({ ...options, board })}
        />
        <ClockChoice
          isRequired
          clock={options.clock}
          onChange={(clock) => setOptions({ ...options, clock })}
        />
        <Choice
          legend={text.length}
          options={LENGTHS}
          value={String(options.minutes)}
          label={(minutes) => text.minutes(Number(minutes))}
          picture={() => <Icon shape={Hourglass} />}
          onChange={(minutes) => setOptions({ ...options, minutes: Number(minutes) })}
        />
        <Button
          class="primary large"
          icon={Presentation}
          label={text.create}
          onClick={() => navigate({ kind: "tournament", options, token: randomHex(16) })}
        />
      </div>
    </ScreenLayout>
  );
}

function defaultsFor(match: LocalMatch): TournamentOptions {
  const tile = tileOf(match.view.peek().board.name);
  return { board: tile === "custom" ? CLASSIC_BOARD : tile, clock: "30", minutes: 15 };
}
