import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";
import { hasSimd } from "../../../foundation/core/simd";
import { isSiteGone } from "./site-gone";

declare const self: ServiceWorkerGlobalScope;

// Browsers keep a worker whose script has gone, and it would hide whatever is served here next.
// This listener comes first, because the one that answers a request is the last to hear of it.
self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(unregisterIfSiteIsGone());
});

/** The cache stays, because an open page still loads its files from it. */
async function unregisterIfSiteIsGone(): Promise<void> {
  const { registration, location } = self;
  if (await isSiteGone(location.href, registration.scope)) await registration.unregister();
}

// The build lists every file of the site here. Unless all of them arrive, this version never runs.
precacheAndRoute(self.__WB_MANIFEST.filter(isNeeded), { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

/** The site has two builds of the engine, and a browser loads only one. */
function isNeeded(entry: string | { url: string }): boolean {
  const engine = /\/engine-(simd-)?[^/]*\.wasm$/.exec(
    typeof entry === "string" ? entry : entry.url,
  );
  return !engine || Boolean(engine[1]) === hasSimd();
}

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// Activate only if the asking page is the only one open: another tab may still need the old files.
self.addEventListener("message", (event) => {
  if (event.data !== "take-over") return;
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then(async (pages) => {
      const ours = pages.filter(({ url }) => url.startsWith(self.registration.scope));
      if (ours.length <= 1) await self.skipWaiting();
    }),
  );
});
