import { ChartSpline, Ellipsis, History, Presentation, Printer, QrCode } from "lucide";
import type { JSX } from "preact";
import { RobotoFace } from "../../components/faces/roboto-face";
import { ScreenHeader } from "../../components/layout/screen-header";
import { ScreenLayout } from "../../components/layout/screen-layout";
import { STICKER_PICTURES } from "../../components/stickers/sticker-pictures";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { Button, RoundButton } from "../../foundation/ui/button";
import { Picture } from "../../foundation/ui/picture";
import { journeyWords } from "../../state/i18n/children-words";
import {
  analysisWords,
  labWords,
  learnWords,
  recordWords,
} from "../../state/i18n/coach-screen-words";
import { words } from "../../state/i18n/words";
import type { LocalMatch } from "../../state/match/local-match";
import { openDialog, opens } from "../../state/navigation/dialogs";
import { lastAnalysis } from "../../state/navigation/last-analysis";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { navigate } from "../../state/navigation/navigation";
import { stickers } from "../../state/progress/journey";
import { ClassLinkDialog } from "./class-link-dialog";
import { JourneyMap } from "./journey-map";
import "./journey-screen.css";
import { WithNextChild } from "./next-child";

/** Learn: the map of the journey, and beside or below it the tools for older players and teachers. */
export function JourneyScreen({ match }: { match: LocalMatch }): JSX.Element {
  const text = journeyWords.value;
  const { earned, count } = stickers();
  const hasTools = !isForLittleOnes.value;
  return (
    <ScreenLayout
      grid="page journey"
      header={
        <ScreenHeader title={words.value.modes.learn}>
          <button
            type="button"
            class="button book-button"
            aria-label={`${text.book}, ${text.collected(earned, count)}`}
            title={text.book}
            onClick={() => navigate({ kind: "stickers" })}
          >
            <Picture src={STICKER_PICTURES.row} />
            {earned}
          </button>
          {hasTools && (
            <RoundButton
              class="quiet to-more"
              icon={Ellipsis}
              label={text.more}
              onClick={toTools}
            />
          )}
        </ScreenHeader>
      }
    >
      <JourneyMap />
      {hasTools && <Tools match={match} />}
    </ScreenLayout>
  );
}

function toTools(): void {
  document.querySelector<HTMLElement>(".path-more button")?.focus();
  document.querySelector(".path-more")?.scrollIntoView({ block: "end" });
}

function Tools({ match }: { match: LocalMatch }): JSX.Element {
  const text = learnWords.value;
  const view = match.view.value;
  return (
    <>
      <WithNextChild match={match}>
        <button type="button" class="button" onClick={() => navigate({ kind: "thinking" })}>
          <RobotoFace mood="friendly" />
          {labWords.value.title}
        </button>
        {!IS_ONE_FILE && <Button icon={QrCode} label={text.classLink} {...opens("link")} />}
        <Button icon={Printer} label={text.sheet} onClick={() => navigate({ kind: "sheet" })} />
        <Button
          icon={ChartSpline}
          label={analysisWords.value.board}
          onClick={() =>
            navigate(
              lastAnalysis.value ?? {
                kind: "review",
                position: view.board.name,
                isShared: true,
                showsAnalysis: true,
              },
            )
          }
        />
        <Button
          icon={History}
          label={recordWords.value.myGames}
          onClick={() => navigate({ kind: "games" })}
        />
        {!IS_ONE_FILE && (
          <Button
            icon={Presentation}
            label={text.tournament}
            onClick={() => navigate({ kind: "tournament" })}
          />
        )}
      </WithNextChild>
      {openDialog.value === "link" && <ClassLinkDialog view={view} />}
    </>
  );
}
