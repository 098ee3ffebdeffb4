import { effect, signal, untracked } from "@preact/signals";
import { IS_ONE_FILE } from "../../foundation/core/one-file";
import { closeDialog, openDialog } from "../../state/navigation/dialogs";
import { currentRoute, leaveUnloadedScreen } from "../../state/navigation/navigation";
import { reportLoadFailure } from "../../state/notices/notices";
import { GESTURES } from "../../state/sound/audio";
import { isStorageEmpty } from "../../state/storage/stored-text";

type DeferredCode = typeof import("./deferred");

export const deferredCode = signal<DeferredCode | null>(null);

let loading: Promise<DeferredCode> | undefined;

/** It is tried only once, because a second try could bring the script without its styles. */
export function loadDeferredCode(): Promise<DeferredCode> {
  loading ??= import("./deferred").then((code) => {
    deferredCode.value = code;
    return code;
  });
  return loading;
}

/** Whether the page will open on the empty 3x3 board, which needs none of the deferred code. */
export function isFirstVisit(): boolean {
  const isLinked = location.search || currentRoute.peek() || openDialog.peek();
  return !IS_ONE_FILE && !isLinked && isStorageEmpty();
}

/** Only the player or another tab can change the screen of a first visit. */
export function loadDeferredCodeOnFirstUse(): void {
  const loadOnce = (): void => {
    if (!loading) loadDeferredCode().catch(refuseOtherScreens);
  };
  for (const type of [...GESTURES, "storage", "popstate", "paste", "drop"]) {
    addEventListener(type, loadOnce, true);
  }
}

/** The 3x3 game goes on without the deferred code. No dialog or other screen can open. */
function refuseOtherScreens(): void {
  reportLoadFailure();
  effect(() => {
    const [route, dialog] = [currentRoute.value, openDialog.value];
    untracked(() => {
      if (route || dialog) reportLoadFailure();
      if (route) leaveUnloadedScreen();
      else if (dialog) closeDialog();
    });
  });
}
