import { RotateCcw } from "lucide";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Frame } from "../app/frame";
import { Board } from "../board/board";
import { Confetti } from "../board/confetti";
import { useAdvice } from "../coach/advice";
import { ScreenHeader } from "../coach/screen-header";
import { HintButton } from "../controls/actions";
import type { Level } from "../core/protocol";
import { Face } from "../players/face";
import { playersOf } from "../players/players";
import { Prompt } from "../status/prompt";
import { newsSentence, spokenSentence, statusSentence } from "../status/sentences";
import { Button } from "../ui/button";
import { words } from "../words/words";
import { PracticeMatch } from "./practice-match";

/** "Try again from here": the rest of a game against Roboto, off the score. */
export function PracticeScreen({
  position,
  level,
}: {
  position: string;
  level: Level;
}): JSX.Element {
  const text = words.value.review;
  const match = useMemo(() => new PracticeMatch(position, level), [position, level]);
  useEffect(() => () => match.end(), [match]);

  const view = match.view.value;
  const { code, seat } = view.status;
  const players = playersOf(view);
  const advice = useAdvice(view);
  return (
    <Frame board={view.board} header={<ScreenHeader title={text.practice} />}>
      <p class="panel" style={{ "--picture": "clamp(2.2rem, 9vmin, 6rem)" }}>
        <Face face="roboto" mood="friendly" />
        {text.offTheScore}
      </p>
      <Prompt
        sentence={advice.sentence ?? statusSentence(view, players)}
        spoken={advice.sentence ?? spokenSentence(view, players)}
        news={newsSentence(view, players)}
        about={code === "drawn" ? undefined : players[seat]}
        isCheer={code === "won"}
      />
      <div class="stage">
        <Board
          board={view.board}
          turnId={view.turnId}
          players={players}
          lead={players[seat]}
          notes={advice.notes}
          onPlay={(cell) => match.send({ type: "play", cell, turnId: view.turnId })}
        />
        {code === "won" && seat === "one" && <Confetti />}
      </div>
      <div class="actions">
        <HintButton onHint={advice.askForHint} />
        <Button
          class="primary"
          icon={RotateCcw}
          label={words.value.retry}
          onClick={() => match.restart()}
        />
      </div>
    </Frame>
  );
}
