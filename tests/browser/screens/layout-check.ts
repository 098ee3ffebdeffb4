// Tries what is on the screen at every size, and pairwise in every theme, font and language.

import { expect, PREFERENCES_KEY } from "../game";
import { LANGUAGES } from "../languages";
import { layoutFaults } from "../layout-faults";
import { pairwise } from "../pairwise";
import { THEMES } from "../themes";

export const SIZES = [
  // What phones leave to a page, under their bars.
  ...["360x640", "375x553", "375x629", "390x664", "844x340"],
  ...["320x568", "568x320", "390x844", "844x390", "768x1024", "1024x768", "1920x1080"],
  // A half-width window, and 1280x720 at 200% zoom.
  ...["960x1080", "640x360"],
];

/** Each walk is made once for each team, whose languages take turns. So a language adds no time. */
export const TEAMS = [0, 1].map((team) => LANGUAGES.filter((_, index) => index % 2 === team));
/** The browser's font size in pixels: the usual one, and "very large". */
export const FONTS = [16, 24];
export const READERS = TEAMS.flatMap((team) => FONTS.map((font) => ({ team, font })));
export const CASES = pairwise(SIZES, THEMES, READERS);

const sessions = new WeakMap();

export async function setFont(page, standard) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  await sessions.get(page).send("Page.setFontSizes", { fontSizes: { standard } });
}

export function resize(page, size) {
  const [width, height] = size.split("x").map(Number);
  return page.setViewportSize({ width, height });
}

/** Drawing each size in software would take far longer than laying it out. */
function setOpacity(page, value) {
  return page.evaluate(
    (opacity) => Object.assign(document.documentElement.style, { opacity }) && null,
    value,
  );
}

/** Changes the language as another tab would, so that the screen stays as it is. */
async function setLanguage(page, language) {
  await page.evaluate(
    async ([key, language]) => {
      const root = document.documentElement;
      if (root.lang === language) return;
      const stored = JSON.parse(localStorage.getItem(key));
      localStorage.setItem(key, JSON.stringify({ ...stored, language, version: 2 }));
      dispatchEvent(new StorageEvent("storage", { key }));
      while (root.lang !== language) await new Promise((resolve) => setTimeout(resolve));
    },
    [PREFERENCES_KEY, language],
  );
}

/**
 * At every stop each of the team's languages gets its share of the sizes. The last one stays for the
 * next stop's first share, so in time each has them all.
 */
export function languageAt(team, stop, sizeIndex) {
  const share = Math.floor((sizeIndex * team.length) / SIZES.length);
  return team[(stop * (team.length - 1) + share) % team.length];
}

export async function inspectLayout(team, stop, name, page) {
  const faults = [];
  await setOpacity(page, "0");
  for (const [index, size] of SIZES.entries()) {
    const language = languageAt(team, stop, index);
    await setLanguage(page, language);
    await resize(page, size);
    // Each size starts with the font that the last one ended with.
    for (const font of index % 2 ? FONTS.toReversed() : FONTS) {
      const themes = CASES.filter(
        ([each, , reader]) => each === size && reader.team === team && reader.font === font,
      ).map(([, theme]) => theme);
      await setFont(page, font);
      const found = await layoutFaults(page, themes);
      faults.push(...found.map((fault) => `${language}, ${size}, ${font} px, ${fault}`));
    }
  }
  await setOpacity(page, "");
  expect.soft(faults, name).toEqual([]);
}
