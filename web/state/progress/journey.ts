// The journey: lessons and challenges in turn. Each is a step, and gives a sticker.

import { LESSONS, type Lesson } from "../../foundation/core/engine-protocol";
import type { Challenge, Level } from "../../foundation/core/protocol";
import { isForLittleOnes } from "../navigation/little-ones";
import { isMet, starsOf } from "./progress";

export type Step = Lesson | Challenge;

const LANDS = ["meadow", "forest", "sea", "sky", "space"] as const;
export type Land = (typeof LANDS)[number];

export const STEPS_PER_LAND = 5;

// biome-ignore format: one land to a line.
const STEPS: Step[] = [
  "row", "beat-playmate", "win", "beat-beginner", "block",
  "beat-easy", "fork", "beat-medium", "block-fork", "beat-hard",
  "opening", "draw", "draw-master", "open-row", "win-6x6",
  "block-open-row", "win-9x9", "forced-win", "win-15x15", "vanishing",
  "win-vanishing", "reverse", "win-reverse", "ultimate", "win-ultimate",
];

/** The game that is set up for each challenge. The core says whether a game has met one. */
export const CHALLENGE_GAMES: Record<Challenge, { board: string; level: Level }> = {
  "beat-playmate": { board: "3x3/3", level: "playmate" },
  "beat-beginner": { board: "3x3/3", level: "beginner" },
  "beat-easy": { board: "3x3/3", level: "easy" },
  "beat-medium": { board: "3x3/3", level: "medium" },
  "beat-hard": { board: "3x3/3", level: "hard" },
  "draw-master": { board: "3x3/3", level: "master" },
  "win-6x6": { board: "6x6/4", level: "easy" },
  "win-9x9": { board: "9x9/5", level: "easy" },
  "win-15x15": { board: "15x15/5", level: "easy" },
  "win-vanishing": { board: "vanishing", level: "easy" },
  "win-reverse": { board: "reverse", level: "easy" },
  "win-ultimate": { board: "ultimate", level: "easy" },
};

export function isLesson(step: Step): step is Lesson {
  return LESSONS.some((lesson) => lesson === step);
}

export function isDone(step: Step): boolean {
  return isLesson(step) ? starsOf(step) > 0 : isMet(step);
}

/** Little ones has only the lessons, since a challenge is a game against a stronger Roboto. */
export function stepsOnOffer(): Step[] {
  return isForLittleOnes.value ? STEPS.filter(isLesson) : STEPS;
}

/** The lands that hold any of `steps`, each with its share of them. */
export function byLand(steps: Step[]): [Land, Step[]][] {
  return LANDS.slice(0, Math.ceil(steps.length / STEPS_PER_LAND)).map((land, index) => [
    land,
    steps.slice(index * STEPS_PER_LAND, (index + 1) * STEPS_PER_LAND),
  ]);
}

/** The stickers in the book: those on offer, and any other that is earned. Each has its own land. */
export function stickers(): { lands: [Land, Step[]][]; count: number; earned: number } {
  const all = STEPS.filter((step) => stepsOnOffer().includes(step) || isDone(step));
  return {
    lands: byLand(STEPS).map(([land, steps]) => [land, steps.filter((step) => all.includes(step))]),
    count: all.length,
    earned: all.filter(isDone).length,
  };
}
