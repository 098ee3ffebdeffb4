import { VARIANTS, type Variant } from "./protocol";

export const CLASSIC_BOARD = "3x3/3";

/** A game that has a board of its own. Its name is also its board's, and its lesson's. */
export type NamedGame = Exclude<Variant, "standard">;

export function isNamedGame(name: string): name is NamedGame {
  return name !== "standard" && VARIANTS.some((game) => game === name);
}

export const NAMED_GAMES = VARIANTS.filter(isNamedGame);
