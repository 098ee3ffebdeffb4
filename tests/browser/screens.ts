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
