import { computed } from "@preact/signals";
import { currentRoute } from "../../state/navigation/navigation";
import { preferences } from "../../state/preferences/preferences";

/** What is drawn in a cell. In a tournament two foxes may meet, so it is always X and O there. */
export const pieces = computed(() =>
  currentRoute.value?.kind === "tournament" ? "marks" : preferences.value.pieces,
);
