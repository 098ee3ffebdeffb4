import { signal } from "@preact/signals";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { loadWithStyles } from "../../foundation/ui/lost-styles";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { currentRoute, leaveUnloadedScreen } from "../../state/navigation/navigation";
import { notify, reportLoadFailure, resetNotice } from "../../state/notices/notices";
import { GESTURES } from "../../state/sound/audio";
import { isStorageEmpty } from "../../state/storage/stored-text";

type DeferredCode = typeof import("./deferred");

export const deferredCode = signal<DeferredCode | null>(null);

let loading: Promise<DeferredCode> | undefined;

export function loadDeferredCode(): Promise<DeferredCode> {
  loading ??= loadWithStyles(() => import("./deferred")).then(
    (code) => {
      resetNotice("screen");
      deferredCode.value = code;
      return code;
    },
    (error) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

/** Whether the page will open on the empty 3x3 board, which needs none of the deferred code. */
export function isFirstVisit(): boolean {
  const isLinked = location.search || currentRoute.peek() || openDialog.peek();
  return !IS_ONE_FILE && !isLinked && isStorageEmpty();
}

/** Only the player or another tab can change the screen of a first visit. Each use tries again. */
export function loadDeferredCodeOnFirstUse(): void {
  const load = (): unknown => loading ?? loadDeferredCode().catch(stayOnTheBoard);
  for (const type of [...GESTURES, "storage", "popstate"]) addEventListener(type, load, true);
}

/** The 3x3 game goes on without the deferred code. No dialog or other screen can open. */
function stayOnTheBoard(): void {
  const [route, dialog] = [currentRoute.peek(), openDialog.peek()];
  if (route || dialog) reportLoadFailure();
  else notify({ kind: "screen" });
  if (route) leaveUnloadedScreen();
  else closeDialog();
}
