/** After a click, WebKit moves the focus with the arrow keys but draws no ring. */
export function showFocusOnArrowKeys(): void {
  const show = (): void => {
    const focused = document.activeElement;
    if (!(focused instanceof HTMLElement) || focused.matches("body, :focus-visible")) return;
    focused.blur();
    focused.focus({ preventScroll: true, focusVisible: true });
  };
  addEventListener(
    "keydown",
    ({ key }) => {
      const focused = document.activeElement;
      // The key has its effect after this event.
      if (key.startsWith("Arrow")) setTimeout(() => document.activeElement !== focused && show());
    },
    true,
  );
}
