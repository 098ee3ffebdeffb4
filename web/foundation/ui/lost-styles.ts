// Vite links the style sheets of lazy code only once. If one does not arrive, a second try would
// bring the code without it.

const lost = new Set<HTMLLinkElement>();

// Capturing, because the error of a link does not bubble.
addEventListener(
  "error",
  ({ target }) =>
    target instanceof HTMLLinkElement && target.rel === "stylesheet" && lost.add(target),
  true,
);

/** Fetches code, after any style sheets that have failed before. */
export async function loadWithStyles<Code>(load: () => Promise<Code>): Promise<Code> {
  await Promise.all([...lost].map(fetchAgain));
  return load();
}

function fetchAgain(link: HTMLLinkElement): Promise<unknown> {
  const again = link.cloneNode() as HTMLLinkElement;
  lost.delete(link);
  link.replaceWith(again);
  return new Promise((resolve, reject) => {
    again.onload = resolve;
    again.onerror = reject;
  });
}
