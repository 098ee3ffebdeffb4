// A walk goes through a feature's screens and dialogs, in a way that works in any language. It is
// given the devices and a query, and calls `inspect(name, page)` at every stop.

import { inspectAccess } from "./access-check";
import { inspectLayout, TEAMS } from "./layout-check";

/** The checks that every walk must pass, each a title and the body of a test. */
export function checksOf(walk) {
  const fits = TEAMS.map((team) => [
    `every screen fits every size, theme and font, in ${team.join(", ")}`,
    ({ game, page, visit }, testInfo) => {
      testInfo.slow();
      let stop = 0;
      const inspect = (name, where) => inspectLayout(team, stop++, name, where);
      return walk({ game, page, visit }, `lang=${team[0]}`, inspect);
    },
  ]);
  const isAccessible = [
    "every screen is valid HTML, and axe finds nothing in any theme",
    async ({ game, page, visit }) => {
      await page.setViewportSize({ width: 390, height: 844 });
      await walk({ game, page, visit }, "lang=en", inspectAccess);
    },
  ];
  return [...fits, isAccessible];
}

/** Not a real click, so that it also works on what a small screen has folded away. */
export function tap(page, selector, index = 0) {
  return page.locator(selector).nth(index).dispatchEvent("click");
}

export async function eachDialog(page, inspect, openers) {
  for (const [name, open] of Object.entries(openers)) {
    await open();
    await page.getByRole("dialog").waitFor();
    await inspect(name, page);
    await page.keyboard.press("Escape");
  }
}

/** Gives a function that waits for a selector, inspects that screen and goes back. */
export function stopAndGoBack(page, inspect) {
  return async (name, ready) => {
    await page.locator(ready).first().waitFor();
    await inspect(name, page);
    await page.goBack();
  };
}
