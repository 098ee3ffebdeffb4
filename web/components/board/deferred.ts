import { signal } from "@preact/signals";

/** Null only on the 3x3 board that a first visit begins with, which needs none of it. */
export const boardExtras = signal<typeof import("./extras") | null>(null);
