// First, so that each feature's styles come after these and can refine them.
import "../../foundation/ui/base.css";
import "../../foundation/ui/button.css";
import "../../state/themes/themes.css";

import { effect } from "@preact/signals";
import { render } from "preact";
import { BOARD_FOCUS } from "../../components/board/board";
import { loadCore, warmUpCore } from "../../foundation/core/core";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { afterPaint } from "../../foundation/ui/after-paint";
import { holdAnnouncements } from "../../foundation/ui/announcer";
import { keepFocusInPage } from "../../foundation/ui/keep-focus";
import { guardAgainstDoubleTaps } from "../../foundation/ui/tap-guard";
import { keepTranslatedTextLive } from "../../foundation/ui/translated-text";
import { warmUpEngine } from "../../state/engine/engine";
import {
  gameName,
  language,
  loadLanguage,
  prefetchLanguage,
  wantedLanguage,
} from "../../state/i18n/words";
import { LocalMatch } from "../../state/match/local-match";
import { openDialog } from "../../state/navigation/dialogs";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { unlockAudioOnGesture, warmUpAudio } from "../../state/sound/audio";
import { applyTheme } from "../../state/themes/theme";
import { registerServiceWorker } from "../offline/register";
import { App } from "./app";
import {
  deferredCode,
  isFirstVisit,
  loadDeferredCode,
  loadDeferredCodeOnFirstUse,
} from "./load-deferred";
import { manifestFile } from "./manifest-file";
import { acceptPastedAndDroppedRecords } from "./paste-and-drop";

/** Shared with splash.ts, which reports whatever goes wrong until start-up is done. */
const { dataset } = document.documentElement;

function declareLanguage(): void {
  document.documentElement.lang = language.value;
  document.title = gameName.value;
  document.querySelector('[rel="manifest"]')?.setAttribute("href", manifestFile(language.value));
}

async function start(): Promise<void> {
  const match = new LocalMatch();
  match.latest.subscribe(({ littleOnes = false }) => {
    isForLittleOnes.value = littleOnes;
  });
  const deferred = deferredCode.peek();
  if (location.search) deferred?.applyLink(match);
  guardAgainstDoubleTaps();
  keepFocusInPage([BOARD_FOCUS, "h1"]);
  unlockAudioOnGesture();
  effect(() => holdAnnouncements(openDialog.value !== null));
  acceptPastedAndDroppedRecords();
  await loadLanguage(wantedLanguage.peek());
  wantedLanguage.subscribe(loadLanguage);
  effect(declareLanguage);
  // The linked screen comes before the first render, so that the local board does not flash by.
  if (deferred) await deferred.install(match);
  else deferredCode.subscribe((code) => code?.install(match));
  document.querySelector(".splash")?.remove();
  render(<App match={match} />, document.body);
  dataset.startUp = "done";

  // Only once the board is drawn, so that none of this holds up the first move.
  afterPaint(() => {
    warmUpCore();
    warmUpEngine();
    warmUpAudio();
    if (!IS_ONE_FILE) void registerServiceWorker(match.view);
  });
}

applyTheme();
keepTranslatedTextLive();
// The splash has found the language already, so its words can come together with the core.
prefetchLanguage(document.documentElement.lang);

if (dataset.startUp !== "too-old") {
  const deferred = isFirstVisit() ? loadDeferredCodeOnFirstUse() : loadDeferredCode();
  void Promise.all([deferred, loadCore()]).then(start);
}
