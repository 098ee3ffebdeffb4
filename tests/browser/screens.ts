// Every screen and dialog, reached in a way that works in any language and at any size.

const tool = (page, index) => page.locator(".tools button").nth(index).click();

const DIALOGS = {
  help: (page) => tool(page, 1),
  settings: async (page) => {
    await tool(page, 2);
    await page.locator('input[value="custom"]').click();
  },
  player: (page) => page.locator(".card").first().click(),
  level: (page) => page.locator(".card").last().click(),
  // The chip folds away on short screens, but its dialog must fit there too.
  board: (page) => page.locator(".chip-board").dispatchEvent("click"),
};

/** Calls `inspect(name)` on each dialog in turn. */
export async function forEachDialog(page, inspect) {
  for (const [name, open] of Object.entries(DIALOGS)) {
    await open(page);
    await page.getByRole("dialog").waitFor();
    await inspect(name);
    await page.keyboard.press("Escape");
  }
}

export const THEMES = ["pastel", "notepad", "blossom", "garden", "night"];

/** Calls `inspect(name)` on each of the coach's screens in turn. */
export async function forEachCoachScreen(page, inspect) {
  const visit = async (name, ready) => {
    await page.locator(ready).first().waitFor();
    await inspect(name);
    await page.goBack();
  };
  const more = (index) => page.locator(".path-more button").nth(index).click();

  await page.locator(".mode").last().dispatchEvent("click");
  await page.locator(".path button").nth(7).click();
  await visit("a lesson", ".cell .hand");
  await more(0);
  await visit("how Roboto thinks", ".cell[data-mark]");
  await more(2);
  await visit("the sheet", ".sheet-actions .primary:not([aria-disabled])");
  await more(1);
  await inspect("the class link");
  await page.keyboard.press("Escape");
  await visit("the path", ".path");

  await page.goto("./?game=a1+b2+c3+b1+c1+b3");
  await page.locator(".actions .primary").click();
  await visit("another try", ".hint");
  await visit("a review", ".cell .hand");
}
