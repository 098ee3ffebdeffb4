// A first visit always begins with an empty 3x3 board in Pastel or Night. All that this screen does
// not need comes through this file, which load-deferred.ts fetches.

import type { ReadonlySignal } from "@preact/signals";
import { boardExtras } from "../../components/board/deferred";
import * as board from "../../components/board/extras";
import { statusExtras } from "../../components/status/deferred";
import * as status from "../../components/status/extras";
import { loadDialogCode } from "../../features/game/lazy-dialog";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { afterPaint } from "../../foundation/ui/after-paint";
import { showFocusOnArrowKeys } from "../../foundation/ui/focus-ring";
import { keepGamesOf } from "../../state/games/my-games";
import type { LocalMatch } from "../../state/match/local-match";
import { openDialog } from "../../state/navigation/dialogs";
import { isForLittleOnes } from "../../state/navigation/little-ones";
import { currentRoute } from "../../state/navigation/navigation";
import { rewardIfJustEnded } from "../../state/progress/progress";
import { playSoundOf } from "../../state/sound/match-sounds";
import { unlockSpeechOnGesture } from "../../state/sound/speech";
import { persistStorageIfSilent } from "../../state/storage/persistence";
import { colourBrowserBars, loadWholeFont } from "../../state/themes/theme";
import { loadCodeForMyRooms, loadLittleOnesCode, loadScreenCode } from "./lazy-screens";
import "../../components/cards/winner.css";
import "../../components/faces/roboto-moods.css";
import "../../state/themes/notepad.css";
import "../../state/themes/blossom.css";
import "../../state/themes/garden.css";

export * as gameParts from "../../features/game/deferred-parts";
export { choosePreset, littleOnesModule, openRecord, otherScreen } from "./lazy-screens";
export { applyLink } from "./link-parameters";

/** It ends once the code of the wanted screen and dialog has come too. */
export async function install(match: LocalMatch): Promise<void> {
  boardExtras.value = board;
  statusExtras.value = status;
  colourBrowserBars();
  loadWholeFont();
  showFocusOnArrowKeys();
  keepGamesOf(match.view);
  match.latest.subscribe(rewardIfJustEnded);
  match.news.subscribe((news) => news && playSoundOf(news.view));
  unlockSpeechOnGesture();
  persistStorageIfSilent();

  await loadForEach(isForLittleOnes, loadLittleOnesCode);
  await loadForEach(currentRoute, loadScreenCode);
  if (openDialog.peek()) await loadDialogCode();
  afterPaint(() => {
    void loadDialogCode();
    if (!IS_ONE_FILE) loadCodeForMyRooms();
  });
}

/** Calls `load` with each value of the signal, and ends when the call for its present value does. */
function loadForEach<T>(
  wanted: ReadonlySignal<T>,
  load: (value: T) => Promise<void>,
): Promise<void> {
  return new Promise((resolve) => wanted.subscribe((value) => load(value).then(resolve)));
}
