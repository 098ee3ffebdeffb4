import { Play, Hand as Wave } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Hand } from "../../components/board/annotations";
import { Face } from "../../components/faces/face";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { drawingOf } from "../../foundation/core/core";
import { CHARACTERS } from "../../foundation/core/protocol";
import type { Standing } from "../../foundation/core/room-protocol";
import { announce } from "../../foundation/ui/announcer";
import { Button } from "../../foundation/ui/button";
import { onlineWords } from "../../state/i18n/online-words";
import { tournamentWords } from "../../state/i18n/tournament-words";
import { recentAnimal } from "../../state/rooms/class-tickets";
import { useSpeech } from "../../state/sound/speech";
import { useRuleIntroduction } from "../help/use-rule-introduction";
import { nameOf } from "../online/perspective";
import { RoomTerms } from "../online/room-terms";
import { CharacterChoice } from "../settings/character-choice";
import { GameRule, gameOf } from "./game-rule";
import { ClosedScreen, MessageScreen } from "./message-screen";
import { OwnStanding } from "./own-standing";
import "./pupil-screen.css";
import { ResultsScreen } from "./results-screen";
import type { ScreenProps } from "./screen-props";
import { OwnGame, TIME_TO_SEE_RESULT } from "./tournament-game";
import { TournamentHeader } from "./tournament-header";

export function PupilScreen(props: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  const { you, games, phase, joinRefusal } = props.tournament;
  const room = useShownRoom(games[0]?.room);
  if (you?.status === "removed") return <ClosedScreen sentence={text.pupil.removed} />;
  if (you && room) return <OwnGame key={room} {...props} room={room} you={you} />;
  if (you && phase === "ended") return <ResultsScreen {...props} />;
  if (you) return <WaitingScreen {...props} you={you} />;
  if (joinRefusal === "ended" || joinRefusal === "door-closed" || joinRefusal === "full")
    return <ClosedScreen sentence={text.refusals[joinRefusal]} />;
  return <JoinScreen {...props} />;
}

function useShownRoom(current: string | undefined): string | undefined {
  const [, redraw] = useState({});
  const shown = useRef(current);
  shown.current ??= current;
  const isOver = shown.current !== current;
  useLayoutEffect(() => {
    if (!isOver) return undefined;
    const timer = setTimeout(() => {
      shown.current = undefined;
      redraw({});
    }, TIME_TO_SEE_RESULT);
    return () => clearTimeout(timer);
  }, [isOver]);
  return shown.current;
}

/** It needs no reading: a hand points at Join. The rule comes first, while no game can begin. */
function JoinScreen({ session, tournament }: ScreenProps): JSX.Element {
  const text = tournamentWords.value;
  // At first a random one, or a class of new tablets would all be unicorns.
  const [character, setCharacter] = useState(
    () =>
      recentAnimal() ?? CHARACTERS[Math.floor(Math.random() * CHARACTERS.length)] ?? CHARACTERS[0],
  );
  const { board, clock } = tournament.options;
  const isJoining = session.isSending("join");
  const error = session.socket.error.value;
  const game = gameOf(tournament);
  useRuleIntroduction(game);
  useSpeech(text.pickAnimal);
  return (
    <ScreenLayout
      grid="page class-page"
      header={
        <TournamentHeader>
          <GameRule game={game} />
        </TournamentHeader>
      }
    >
      <div class="box class-join">
        <p role="status">{error ? onlineWords.value.errors[error] : text.pickAnimal}</p>
        <CharacterChoice isLegendHidden value={character} onChange={setCharacter} />
        <RoomTerms board={drawingOf(board).board} clock={clock} />
        <Button
          class="primary large"
          icon={Play}
          label={onlineWords.value.join}
          isDisabled={isJoining}
          onClick={() => session.send({ type: "join", character })}
        >
          {!isJoining && <Hand />}
        </Button>
      </div>
    </ScreenLayout>
  );
}

/** Says why the pupil has no game. */
function WaitingScreen(props: ScreenProps & { you: Standing }): JSX.Element {
  const text = tournamentWords.value;
  const { session, tournament, you } = props;
  const error = session.socket.error.value;
  useLayoutEffect(() => announce(`${nameOf(you)}. ${text.pupil[you.status]}`), []);
  return (
    <MessageScreen
      picture={
        <p class="class-me" data-status={you.status}>
          <Face face={you.character} />
          {nameOf(you)}
        </p>
      }
      sentence={error ? onlineWords.value.errors[error] : text.pupil[you.status]}
      tools={<GameRule game={gameOf(tournament)} />}
    >
      {tournament.phase !== "lobby" && <OwnStanding {...props} />}
      {you.status === "resting" && (
        <Button
          class="primary large"
          icon={Wave}
          label={text.back}
          isDisabled={session.isSending("return")}
          onClick={() => session.send({ type: "return" })}
        >
          <Hand />
        </Button>
      )}
    </MessageScreen>
  );
}
