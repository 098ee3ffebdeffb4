import { signal } from "@preact/signals";

/** The local match is locked for a small child, so most screens are out of reach. */
export const isForLittleOnes = signal(false);
