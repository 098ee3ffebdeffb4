import type { ReadonlySignal } from "@preact/signals";
import type { View } from "../../foundation/core/protocol";
import { openDialog } from "../../state/navigation/dialogs";
import { screen } from "../../state/navigation/navigation";
import { isVisible } from "../../state/navigation/visibility";

/**
 * Keeps the whole game on the device. A new version downloads in the background and waits; it
 * takes over only between games, when the page has just opened or nobody is looking, and never in a
 * room or on another screen.
 */
export async function keepOffline(view: ReadonlySignal<View>): Promise<void> {
  // Absent on plain HTTP, and it may throw where storage is blocked. The game plays without it.
  const registration = await register().catch(() => undefined);
  if (!registration) return;

  const offerTakeOver = (): void => {
    const { over, actions } = view.peek();
    if ((over || !actions.undo) && openDialog.peek() === null && screen.peek() === null) {
      registration.waiting?.postMessage("take-over");
    }
  };

  // The first worker's arrival changes nothing; any later one brings other files.
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });

  offerTakeOver();
  document.addEventListener("visibilitychange", () => {
    if (isVisible.peek()) registration.update().catch(() => undefined);
    else offerTakeOver();
  });
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  return navigator.serviceWorker?.register("service-worker.js");
}
