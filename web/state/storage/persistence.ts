// Asks the browser not to clear the site's storage when space is short or the site is not visited.

/** In Firefox this shows a prompt, so call it only when an adult is reading. */
export function persistStorage(): void {
  // Plain HTTP has no `storage`, and blocked storage makes this fail.
  navigator.storage?.persist().catch(() => undefined);
}

/** The other browsers decide silently, by how the site is used, so they are asked on each visit. */
export function persistStorageIfSilent(): void {
  // No API tells whether a request would prompt.
  if (!navigator.userAgent.includes("Firefox/")) persistStorage();
}
