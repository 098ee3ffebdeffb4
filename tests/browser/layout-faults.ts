// The rule of layout, as functions that run in the page: everything is on the screen, nothing
// covers anything, controls are large enough to tap, and text is whole, legible and inside its box.

const nameOf = (element) => `${element.className || element.tagName} "${element.textContent}"`;

function overlap(a, b) {
  const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return across > 1 && down > 1;
}

/** The element, and what holds it. */
function lineage(element) {
  return element === document.body ? [] : [element, ...lineage(element.parentElement)];
}

/** Not hidden, nor kept for screen readers alone. */
function isShown(element) {
  const isClipped = (each) => getComputedStyle(each).clipPath === "inset(50%)";
  return element.checkVisibility({ visibilityProperty: true }) && !lineage(element).some(isClipped);
}

/** Each piece of text, with the place of its letters on each line. */
function textsIn(scope) {
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg, [inert]") || !isShown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    const range = new Range();
    // A line may end after a space, a hyphen, a dash or a slash.
    const words = [...node.data.matchAll(/[^\s/–-]+/g)].map(({ 0: word, index }) => {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      // A font's own box is much taller than its letters.
      const lines = [...range.getClientRects()].map(({ left, right, top, bottom }) => {
        const middle = (top + bottom) / 2;
        return { left, right, top: middle - size * 0.4, bottom: middle + size * 0.4 };
      });
      return { word, lines };
    });
    texts.push({ element, size, words, lines: words.flatMap(({ lines }) => lines) });
  }
  return texts;
}

function textFaults({ element, size, words, lines }) {
  const faults = words
    .filter(({ lines }) => lines.some(({ top }) => Math.abs(top - lines[0].top) > size / 2))
    .map(({ word }) => `"${word}" is broken`);
  // The puzzle sheet is a small picture of a page.
  if (size < 9.9 && !element.closest(".sheet")) faults.push(`${nameOf(element)} is ${size} px`);

  for (const holder of lineage(element)) {
    const { display, position, overflowY } = getComputedStyle(holder);
    if (display === "inline" || display === "contents") continue;
    const box = holder.getBoundingClientRect();
    const scrolls = overflowY === "auto";
    const isOutside = ({ left, right, top, bottom }) =>
      Math.max(box.left - left, right - box.right) > 1 ||
      (!scrolls && Math.max(box.top - top, bottom - box.bottom) > 1);
    if (lines.some(isOutside)) return [...faults, `${nameOf(element)} leaves ${holder.className}`];
    if (scrolls || position === "absolute") break;
  }
  return faults;
}

function coverFaults(parts, texts) {
  const items = [
    ...parts.map((part) => ({
      // A tile's invisible radio button lies over its own label on purpose.
      element: part.closest("label.tile") ?? part,
      lines: [part.getBoundingClientRect()],
    })),
    ...texts,
  ].map((item) => {
    // What scrolls may pass under what stays, or out of its list.
    const moves = (each) => {
      const { position, overflowY } = getComputedStyle(each);
      return position === "sticky" || overflowY === "auto";
    };
    return { ...item, layer: lineage(item.element).find(moves) };
  });
  return items.flatMap((a, index) =>
    items
      .slice(index + 1)
      .filter((b) => a.layer === b.layer)
      .filter((b) => !a.element.contains(b.element) && !b.element.contains(a.element))
      .filter((b) => a.lines.some((line) => b.lines.some((other) => overlap(line, other))))
      .map((b) => `${nameOf(a.element)} overlaps ${nameOf(b.element)}`),
  );
}

function findFaults() {
  const dialog = document.querySelector("dialog");
  const scope = dialog ?? document.body;
  const shown = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  const faults = [];

  const page = document.documentElement;
  // A page with no board to fit may be longer than the screen.
  const isLong = !document.querySelector(".app");
  if (page.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  if (page.scrollHeight > innerHeight && !isLong) faults.push("it scrolls");

  const controls = shown("button:not(.cell), input, a, summary");
  const parts = [
    ...controls,
    ...shown(
      "h1, .panel, .stage > :not([inert], .confetti, .toss), .stage > :not([inert]) > .board, .qr, .status, .clock, .praise",
    ),
    ...shown(".draws, .tray, .card, .card-face, .diagram"),
  ];
  const scrolls = (each) => getComputedStyle(each).overflowY === "auto";
  for (const part of dialog ? [dialog, ...parts] : parts) {
    const { left, right, top, bottom } = box(part);
    const mayScroll = (isLong && !dialog) || lineage(part).slice(1).some(scrolls);
    const isCutOff = (top < -0.5 || bottom > innerHeight + 0.5) && !mayScroll;
    if (left < -0.5 || right > innerWidth + 0.5 || isCutOff) {
      faults.push(`${nameOf(part)} is off the screen`);
    }
  }
  for (const control of controls) {
    const { width, height } = box(control);
    if (Math.min(width, height) < 43.9) faults.push(`${nameOf(control)} is ${width}x${height}`);
  }
  for (const holder of shown(
    ".dialog-body, h1, .tray, .tile-label, .card-text, .modes, .button:not(:has(.hand))",
  )) {
    if (holder.scrollWidth > holder.clientWidth + 1) faults.push(`${nameOf(holder)} overflows`);
  }
  for (const panel of shown(".lobby")) {
    if (panel.scrollHeight > panel.clientHeight + 8) faults.push("the lobby overflows");
  }
  if (!dialog && shown(".board").length > 0 && !isLong) {
    const cell = box(scope.querySelector(".cell"));
    const board = box(shown(".board")[0]);
    if (Math.abs(cell.width - cell.height) > 0.5) faults.push("the cells are not square");
    const side = Math.max(board.width, board.height);
    // An upright phone that is lower than 568 px has that much less for the board.
    const least = 280 - (innerHeight > innerWidth ? Math.max(0, 568 - innerHeight) : 0);
    if (Math.round(side) < least) faults.push(`the board is ${side} px`);
  }

  const texts = textsIn(scope);
  return [...new Set([...faults, ...texts.flatMap(textFaults), ...coverFaults(parts, texts)])];
}

/** The page sizes its board and its text in resize observers, which have run when a later one has. */
function settle() {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  });
}

/** A theme's layout is all in its styles, so the page can try several in one go. */
async function faultsInEach(themes) {
  await Promise.all([...document.fonts].map((font) => font.load()));
  const { dataset } = document.documentElement;
  const faults = [];
  for (const theme of themes) {
    dataset.theme = theme;
    await settle();
    faults.push(...findFaults().map((fault) => `${theme}: ${fault}`));
  }
  return faults;
}

const HELPERS = [overlap, lineage, isShown, textsIn, textFaults, coverFaults, findFaults, settle];

/** What breaks the rule on the page as it is now, in each of these themes. */
export function layoutFaults(page, themes) {
  return page.evaluate(`(() => {
    const nameOf = ${nameOf};
    ${HELPERS.join("\n")}
    return (${faultsInEach})(${JSON.stringify(themes)});
  })()`);
}
