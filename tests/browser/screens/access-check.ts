// Checks what is on the screen with axe, in every theme, and with an HTML validator.

import axe from "axe-core";
import { HtmlValidate } from "html-validate";
import { expect } from "../game";
import { THEMES } from "../themes";

/** Runs in the page. A theme changes only colours and sizes, so the other rules run once. */
async function axeViolations(themes) {
  const found = [];
  for (const theme of themes) {
    document.documentElement.dataset.theme = theme;
    const rules =
      theme === themes.at(-1)
        ? { rules: { "target-size": { enabled: true } } }
        : { runOnly: ["color-contrast", "link-in-text-block"] };
    const { violations } = await window.axe.run({ ...rules, resultTypes: ["violations"] });
    found.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html}`)),
    );
  }
  return found;
}

const validator = new HtmlValidate({ extends: ["html-validate:standard"] });

export async function htmlErrors(html) {
  const { results } = await validator.validateString(html);
  return results.flatMap(({ messages }) => messages.map((m) => `${m.selector}: ${m.message}`));
}

export async function inspectAccess(name, page) {
  // Large boards only repeat their cells.
  if (/^\d+x\d+/.test(name)) return;
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  expect.soft(await page.evaluate(axeViolations, THEMES.toReversed()), name).toEqual([]);
  expect.soft(await htmlErrors(await page.content()), name).toEqual([]);
}
