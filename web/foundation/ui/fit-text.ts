// Text is as large as the style sheets and the browser's font ask, unless that would not fit.

/** In pixels. A box whose text does not fit even at this size gets `data-cramped`. */
const SMALLEST = 10;
const STEP = 0.94;

/**
 * Keeps the text of each box that matches `selector` inside it, by lowering the box's font size.
 * Returns a function that stops this.
 *
 * A box must be positioned, and its size must not depend on its font. Its children must size their
 * text in em, and be at least as wide as their longest word, as flex items are by default.
 */
export function fitText(root: HTMLElement, selector: string): () => void {
  // It reports after layout and before painting, so text that does not fit is never seen.
  const sizes = new ResizeObserver((entries) => {
    shrink(entries.map(({ target }) => target as HTMLElement));
    if (document.fonts.status === "loading") void document.fonts.ready.then(() => refit([root]));
  });

  const refit = (changed: Node[]): void => {
    for (const box of root.querySelectorAll(selector)) {
      if (!changed.some((node) => box.contains(node) || node.contains(box))) continue;
      // Observing a box anew has it reported once, even if its size is the same.
      sizes.unobserve(box);
      sizes.observe(box);
    }
  };

  const changes = new MutationObserver((records) => refit(records.map(({ target }) => target)));
  changes.observe(root, { subtree: true, childList: true, characterData: true });
  changes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  // The browser's font is changed in another tab or app, and nothing reports that.
  const refitAll = (): void => refit([root]);
  document.addEventListener("visibilitychange", refitAll);
  refitAll();

  return () => {
    document.removeEventListener("visibilitychange", refitAll);
    changes.disconnect();
    sizes.disconnect();
  };
}

/** All boxes take each step together, so that a step costs one layout. */
function shrink(boxes: HTMLElement[]): void {
  for (const box of boxes) {
    box.style.removeProperty("font-size");
    box.removeAttribute("data-cramped");
  }
  let tight = boxes.filter(overflows);
  while (tight.length > 0) {
    const steps = tight.map((box) => ({ box, size: parseFloat(getComputedStyle(box).fontSize) }));
    for (const { box, size } of steps) {
      if (size <= SMALLEST) box.toggleAttribute("data-cramped", true);
      else box.style.fontSize = `${Math.max(SMALLEST, size * STEP)}px`;
    }
    tight = tight.filter((box) => !box.hasAttribute("data-cramped") && overflows(box));
  }
}

/** By offsets, which ignore animations, and what a child hangs outside itself on purpose. */
function overflows(box: HTMLElement): boolean {
  return [...box.children].some(
    (child) =>
      child instanceof HTMLElement &&
      child.offsetParent === box &&
      (Math.min(child.offsetLeft, child.offsetTop) < 0 ||
        child.offsetWidth > box.clientWidth ||
        child.offsetLeft + child.offsetWidth > box.clientWidth + 1 ||
        child.offsetTop + child.offsetHeight > box.clientHeight + 1),
  );
}
