// Kept out of words.ts, so that the English texts load only with the dialogs.

import { computed } from "@preact/signals";
import { dialogs } from "./en/dialogs";
import { translated, words } from "./words";

const added = translated("dialogs", dialogs);

/** All of `words`, and with them the texts that the main screen does not show. */
export const dialogWords = computed(() => {
  const [common, more] = [words.value, added.value];
  return {
    ...common,
    board: { ...common.board, ...more.board },
    games: { ...common.games, ...more.games },
    help: { ...common.help, ...more.help },
    players: { ...common.players, ...more.players },
    score: { ...common.score, ...more.score },
    settings: { ...common.settings, ...more.settings },
    share: more.share,
  };
});
