import type { ReadonlySignal } from "@preact/signals";
import type { View } from "../../foundation/core/protocol";
import { openDialog } from "../../state/navigation/dialogs";
import { currentRoute } from "../../state/navigation/navigation";
import { isTabVisible } from "../../state/navigation/visibility";

/**
 * Registers the service worker that caches the site for offline play. A new version downloads in
 * the background and waits. It is activated only between local games, with no dialog or other
 * screen open, when the page has just loaded or has just been hidden.
 */
export async function registerServiceWorker(view: ReadonlySignal<View>): Promise<void> {
  // Plain HTTP has no service workers, and blocked storage makes this throw. The game works anyway.
  const registration = await register().catch(() => undefined);
  if (!registration) return;

  const activateUpdateIfIdle = (): void => {
    const { over, actions, littleOnes, board } = view.peek();
    const isBetweenGames = over || (littleOnes ? !board.last : !actions.undo || actions.bringBack);
    if (isBetweenGames && openDialog.peek() === null && currentRoute.peek() === null) {
      registration.waiting?.postMessage("take-over");
    }
  };

  // The first worker serves the files already loaded. A later one has new files, so reload.
  let isControlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (isControlled) location.reload();
    isControlled = true;
  });

  activateUpdateIfIdle();
  document.addEventListener("visibilitychange", () => {
    if (isTabVisible.peek()) registration.update().catch(() => undefined);
    else activateUpdateIfIdle();
  });
}

async function register(): Promise<ServiceWorkerRegistration | undefined> {
  const { serviceWorker } = navigator;
  const script = new URL("service-worker.js", location.href);
  // In Chromium, registering again would revive a worker that has just unregistered itself.
  if (serviceWorker?.controller?.scriptURL === script.href) return serviceWorker.getRegistration();
  return serviceWorker?.register(script);
}
