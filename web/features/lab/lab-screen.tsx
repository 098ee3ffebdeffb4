import { Braces, ListOrdered, Network } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import type { Level, View } from "../../foundation/core/protocol";
import { Choice } from "../../foundation/ui/choice";
import { Icon } from "../../foundation/ui/picture";
import { labWords } from "../../state/i18n/coach-screen-words";
import type { LabRoute } from "../../state/navigation/routes";
import { useKeptInHistory } from "../../state/navigation/use-kept-in-history";
import { GameTree } from "./game-tree";
import "./lab-screen.css";
import { CLASSIC_BOARD } from "../../foundation/core/games";
import { movesOf } from "../../foundation/core/notation";
import { RuleBook } from "./rule-book";
import { WordsAndCode } from "./words-and-code";

const PARTS = ["code", "rules", "tree"] as const;
const ICONS = { code: Braces, rules: ListOrdered, tree: Network };

/** "How Roboto thinks": a first lesson in programming, in three parts. */
export function LabScreen({ route, view }: { route: LabRoute; view: View }): JSX.Element {
  const text = labWords.value;
  const [place, setPlace] = useState(route);
  useKeptInHistory(place);
  const go = (change: Partial<LabRoute>): void => setPlace((now) => ({ ...now, ...change }));
  const { part = "code", level = view.settings.level } = place;
  const onLevel = (chosen: Level): void => go({ level: chosen });
  const mainGame = view.board.name === CLASSIC_BOARD ? view.position : undefined;
  const myGame = [place.game, mainGame].find((game) => game && movesOf(game).length > 0);

  return (
    <ScreenLayout grid="page lab" header={<ScreenHeader title={text.title} />}>
      <div class="lab-head">
        <p class="box">{text.solved}</p>
        <Choice
          legend={text.show}
          class="hidden-legend"
          options={PARTS}
          value={part}
          label={(each) => text.parts[each]}
          picture={(each) => <Icon shape={ICONS[each]} />}
          onChange={(chosen) => go({ part: chosen })}
        />
      </div>
      {part === "code" && (
        <WordsAndCode
          level={level}
          onLevel={onLevel}
          position={place.game ?? CLASSIC_BOARD}
          onPosition={(game) => go({ game })}
        />
      )}
      {part === "rules" && <RuleBook level={level} onLevel={onLevel} />}
      {part === "tree" && (
        <GameTree
          position={place.node ?? CLASSIC_BOARD}
          myGame={myGame}
          onGo={(node) => go({ node })}
        />
      )}
    </ScreenLayout>
  );
}
