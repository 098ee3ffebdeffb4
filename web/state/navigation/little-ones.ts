import { signal } from "@preact/signals";

/** The local match is locked for a small child, so most screens are out of reach. */
export const isForLittleOnes = signal(false);

/** A grown-up has just left Little ones, and has not yet closed the Settings that say so. */
export const isJustUnlocked = signal(false);
