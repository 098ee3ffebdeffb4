import { signal } from "@preact/signals";

/** Null only on the screen that a first visit begins with, which has no hint and no speech. */
export const statusExtras = signal<typeof import("./extras") | null>(null);
