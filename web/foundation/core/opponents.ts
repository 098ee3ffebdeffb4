import { OPPONENTS } from "./protocol";

/** The opponents that a match on one device can have. */
export const LOCAL_OPPONENTS = OPPONENTS.filter((opponent) => opponent !== "online");

export type LocalOpponent = (typeof LOCAL_OPPONENTS)[number];
