// These functions run in the page.

/** Seeds the page's chance, records what it announces, and lets `window.isKilled` silence it. */
export function prepareWindow(seed) {
  const loads = Number(sessionStorage.getItem("loads")) + 1;
  sessionStorage.setItem("loads", loads);
  let state = (seed * 7919 + loads * 104_729) % 2_147_483_647;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };

  for (const type of ["pagehide", "visibilitychange"]) {
    addEventListener(type, (event) => window.isKilled && event.stopImmediatePropagation(), true);
  }

  window.announced = [];
  new MutationObserver((records) => {
    for (const node of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (!node.matches?.(".announcer > span") || !document.querySelector("button.draws")) continue;
      announced.push({
        text: node.textContent,
        isCovered: document.querySelector("dialog[open]") !== null,
      });
    }
  }).observe(document, { childList: true, subtree: true });
}

/** What the main screen shows, or null on any other screen. */
export function readScreen() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (!document.querySelector("button.draws")) return null;
  const cells = all("main > .stage .cell").map((cell) => cell.ariaLabel.split(", "));
  return {
    isCovered: document.querySelector("dialog[open]") !== null,
    cellCount: cells.length,
    marks: Object.fromEntries(cells.filter(([, mark]) => mark !== "empty")),
    status: document.querySelector(".status").textContent,
    points: all(".card-wins, .draws").map(({ textContent }) => Number(/\d+/.exec(textContent))),
    names: all(".card-name").map(({ textContent }) => textContent),
    lastAnnounced: document.querySelector(".announcer").textContent,
  };
}

/** The controls that a finger could reach now, and the one with the focus. */
export function readControls() {
  const describe = (control) => {
    const label = control.closest("label") ?? control;
    return {
      name: (control.ariaLabel ?? label.textContent).trim(),
      kind: control.matches(".cell") ? "cell" : (control.role ?? control.type),
      value: control.value,
      isPreset: control.matches(".presets button, .welcome-button:not([aria-haspopup])"),
      isDisabled: control.closest("[aria-disabled=true]") !== null,
    };
  };
  const scope = document.querySelector("dialog[open]") ?? document;
  const controls = [...scope.querySelectorAll("button, input, a")].filter(
    (control) => !control.closest("[inert]"),
  );
  window.controls = controls.filter((control) => control.checkVisibility());
  const focused = controls.find((control) => control === document.activeElement);
  return { controls: window.controls.map(describe), focused: focused && describe(focused) };
}

/** Scrolls to one of those controls. Gives its middle, unless something else lies over that. */
export function reachControl(index) {
  const control = window.controls[index];
  const target = control.closest("label") ?? control;
  target.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = target.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return target.contains(document.elementFromPoint(...middle)) ? middle : null;
}
