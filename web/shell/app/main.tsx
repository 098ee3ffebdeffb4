// First, so that each feature's styles come after these and can refine them.
import "../../foundation/ui/base.css";
import "../../foundation/ui/button.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { loadDialogCode } from "../../features/game/lazy-dialog";
import { loadCore, warmUpCore } from "../../foundation/core/core";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { warmUpEngine } from "../../state/engine/engine";
import { keepGamesOf } from "../../state/games/my-games";
import { LocalMatch } from "../../state/match/local-match";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute } from "../../state/navigation/navigation";
import { rewardIfJustEnded } from "../../state/progress/progress";
import { unlockAudioOnGesture, warmUpAudio } from "../../state/sound/audio";
import { playSoundOf } from "../../state/sound/match-sounds";
import { unlockSpeechOnGesture } from "../../state/sound/speech";
import { persistStorageOnFirstTap } from "../../state/storage/persistence";
import { applyTheme } from "../../state/themes/theme";
import { registerServiceWorker } from "../offline/register";
import { App } from "./app";
import { loadCodeForMyRooms, loadLittleOnesCode, loadScreenCode } from "./lazy-screens";
import { manifestFile } from "./manifest-file";
import { acceptPastedAndDroppedRecords } from "./paste-and-drop";
import "../../state/themes/themes.css";
import { BOARD_FOCUS } from "../../components/board/board";
import { afterPaint } from "../../foundation/ui/after-paint";
import { holdAnnouncements } from "../../foundation/ui/announcer";
import { keepFocusInPage } from "../../foundation/ui/keep-focus";
import { guardAgainstDoubleTaps } from "../../foundation/ui/tap-guard";
import { keepTranslatedTextLive } from "../../foundation/ui/translated-text";
import {
  gameName,
  language,
  loadLanguage,
  prefetchLanguage,
  wantedLanguage,
} from "../../state/i18n/words";
import { openDialog } from "../../state/navigation/dialogs";

type LinkCode = typeof import("./link-parameters");

/** Shared with splash.ts, which reports whatever goes wrong until start-up is done. */
const { dataset } = document.documentElement;

function declareLanguage(): void {
  document.documentElement.lang = language.value;
  document.title = gameName.value;
  document.querySelector('[rel="manifest"]')?.setAttribute("href", manifestFile(language.value));
}

async function start(link: LinkCode | undefined): Promise<void> {
  const match = new LocalMatch();
  match.latest.subscribe(({ littleOnes = false }) => {
    isForLittleOnes.value = littleOnes;
  });
  link?.applyLink(match);
  guardAgainstDoubleTaps();
  keepFocusInPage([BOARD_FOCUS, "h1"]);
  unlockAudioOnGesture();
  unlockSpeechOnGesture();
  persistStorageOnFirstTap();
  effect(() => holdAnnouncements(openDialog.value !== null));
  match.news.subscribe((news) => news && playSoundOf(news.view));
  keepGamesOf(match.view);
  match.latest.subscribe(rewardIfJustEnded);
  acceptPastedAndDroppedRecords();
  await loadLanguage(wantedLanguage.peek());
  wantedLanguage.subscribe(loadLanguage);
  effect(declareLanguage);
  await loadLittleOnesCode(isForLittleOnes.peek());
  isForLittleOnes.subscribe(loadLittleOnesCode);
  // Load the linked screen before the first render, so that the local board does not flash by.
  await loadScreenCode(currentRoute.peek());
  if (openDialog.peek()) await loadDialogCode();
  currentRoute.subscribe(loadScreenCode);
  document.querySelector(".splash")?.remove();
  render(<App match={match} />, document.body);
  dataset.startUp = "done";

  // Only once the board is drawn, so that none of this holds up the first move.
  afterPaint(() => {
    warmUpCore();
    warmUpEngine();
    warmUpAudio();
    if (IS_ONE_FILE) return;
    loadCodeForMyRooms();
    void registerServiceWorker(match.view);
  });
}

applyTheme();
keepTranslatedTextLive();
// The splash has found the language already, so its words can come together with the core.
prefetchLanguage(document.documentElement.lang);

if (dataset.startUp !== "too-old") {
  const link = location.search ? import("./link-parameters") : undefined;
  void Promise.all([link, loadCore()]).then(([code]) => start(code));
}
