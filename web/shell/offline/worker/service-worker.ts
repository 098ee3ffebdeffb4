import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

// The build lists every file of the site here. Unless all of them arrive, this version never runs.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
cleanupOutdatedCaches();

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
