// A browser that translates the page replaces each text node by a <font> element. Preact keeps
// the node that it made, so its later changes would go unseen. Here each replaced node returns to
// the page just before Preact changes or removes it, and the browser then translates it again.

/** By parent element: its replaced text nodes, each with the node that stands in its place. */
const standIns = new WeakMap<Node, Map<Text, ChildNode>>();

/** What Preact touches on a text node. */
const WATCHED_PROPERTIES = ["data", "parentNode", "nextSibling"];

export function keepTranslatedTextLive(): void {
  new MutationObserver(noteReplacements).observe(document.body, { childList: true, subtree: true });
}

function noteReplacements(records: MutationRecord[]): void {
  // The browser may add a <font> first and remove the text afterwards, or merge several texts.
  const latestFonts = new Map<Node, ChildNode>();
  for (const { target, addedNodes, removedNodes } of records) {
    for (const node of addedNodes) {
      if (node instanceof HTMLElement && node.localName === "font") latestFonts.set(target, node);
    }
    const font = latestFonts.get(target);
    for (const node of removedNodes) {
      if (node instanceof Text && font) watch(node, font, target);
      else followStandIn(target, node, addedNodes[0]);
    }
  }
}

/** "Show original" and a second translation replace the stand-in itself. */
function followStandIn(parent: Node, removed: Node, added: Node | undefined): void {
  const texts = standIns.get(parent);
  for (const [text, standIn] of texts ?? []) {
    if (standIn === removed && (added instanceof Element || added instanceof Text)) {
      if (added === text) unwatch(text, parent);
      else texts?.set(text, added);
    }
  }
}

function watch(text: Text, font: ChildNode, parent: Node): void {
  const texts = standIns.get(parent) ?? new Map<Text, ChildNode>();
  standIns.set(parent, texts.set(text, font));
  Object.defineProperties(text, {
    data: {
      configurable: true,
      get: () => text.nodeValue,
      set(value: string) {
        restore(parent);
        text.nodeValue = value;
      },
    },
    // Preact reads this before it removes the node, or inserts another in front of it.
    parentNode: {
      configurable: true,
      get() {
        restore(parent);
        return text.parentElement;
      },
    },
    // Preact reads this on every render, which must leave an unchanged text translated.
    nextSibling: { configurable: true, get: () => texts.get(text)?.nextSibling },
  });
}

function unwatch(text: Text, parent: Node): void {
  standIns.get(parent)?.delete(text);
  for (const property of WATCHED_PROPERTIES) Reflect.deleteProperty(text, property);
}

/** Puts back all the texts of an element, because they were translated as one phrase. */
function restore(parent: Node): void {
  const texts = [...(standIns.get(parent) ?? [])];
  for (const [text] of texts) unwatch(text, parent);
  for (const [text, standIn] of texts) standIn.before(text);
  for (const [, standIn] of texts) standIn.remove();
}
