import { computed, effect, signal } from "@preact/signals";
import { preferences, type Theme } from "../preferences/preferences";

const darkSystem = matchMedia("(prefers-color-scheme: dark)");
const isDark = signal(darkSystem.matches);
darkSystem.addEventListener("change", ({ matches }) => {
  isDark.value = matches;
});

export const theme = computed(
  (): Theme => preferences.value.theme ?? (isDark.value ? "night" : "pastel"),
);

/** Keeps the page, and the browser's own bars, in the current theme. */
export function applyTheme(): void {
  effect(() => {
    document.documentElement.dataset.theme = theme.value;
    colourBrowserBars();
  });
}

/** A font that comes in mid-game has every cell laid out again, so this fetches it beforehand. */
export function loadWholeFont(): void {
  const { fontFamily } = getComputedStyle(document.body);
  // The cut of the first visit has no Q.
  document.fonts.load(`1em ${fontFamily}`, "Q").catch(() => undefined);
}

/** Call this again when the theme's styles have come late. */
export function colourBrowserBars(): void {
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--backdrop");
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", colour);
}
