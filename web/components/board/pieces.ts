import { computed } from "@preact/signals";
import { currentRoute } from "../../state/navigation/navigation";
import { preferences } from "../../state/preferences/preferences";

/** What is drawn in a cell. Two foxes may meet in a tournament, and the lab speaks of X and O. */
export const pieces = computed(() => {
  const screen = currentRoute.value?.kind;
  return screen === "tournament" || screen === "thinking" ? "marks" : preferences.value.pieces;
});
