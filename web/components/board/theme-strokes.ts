import type { Theme } from "../../state/preferences/preferences";
import type { Strokes } from "./mark";

const PEN: Strokes = {
  x: ["M25 23C40 38 58 58 77 78", "M75 22C62 37 44 55 24 78"],
  o: ["M58 23C40 18 23 31 23 51c0 17 13 28 28 27 17-1 28-14 26-31C75 32 62 22 44 27"],
};

const PETALS: Strokes = {
  x: [
    "M50 50C48 34 36 22 22 22c0 14 12 26 28 28s28 14 28 28C64 78 52 66 50 50z",
    "M50 50c2-16 14-28 28-28 0 14-12 26-28 28S22 64 22 78c14 0 26-12 28-28z",
  ],
  o: [
    "M40 26a10.5 10.5 0 0 1 20 0 10.5 10.5 0 0 1 14 14 10.5 10.5 0 0 1 0 20 10.5 10.5 0 0 1-14 14 10.5 10.5 0 0 1-20 0 10.5 10.5 0 0 1-14-14 10.5 10.5 0 0 1 0-20 10.5 10.5 0 0 1 14-14zM50 33a17 17 0 0 0 0 34 17 17 0 0 0 0-34z",
  ],
};

/** The other themes have the round marks. */
export const THEME_STROKES: Partial<Record<Theme, Strokes>> = { notepad: PEN, blossom: PETALS };
