import { signal } from "@preact/signals";
import type { ReviewRoute } from "./routes";

/** The latest analysis board that was of no game, as it was left. Learn opens it again. */
export const lastAnalysis = signal<ReviewRoute | undefined>(undefined);
