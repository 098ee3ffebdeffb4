/**
 * When the focused control leaves the page, a browser drops the focus, and a screen reader or the
 * Tab key starts again from the top. This hands it to the first of `heirs` that can take it.
 */
export function keepFocusInPage(heirs: string[]): void {
  let focused: EventTarget | null = null;
  addEventListener("focusin", ({ target }) => {
    focused = target;
  });
  const isLost = (): boolean =>
    focused instanceof Node && !focused.isConnected && document.activeElement === document.body;
  new MutationObserver(() => {
    for (const heir of heirs) {
      if (isLost()) document.querySelector<HTMLElement>(heir)?.focus({ preventScroll: true });
    }
  }).observe(document.body, { childList: true, subtree: true });
}
