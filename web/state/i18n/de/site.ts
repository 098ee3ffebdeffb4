// Model-translated.

import type * as en from "../en/site";

export const site: typeof en.site = {
  tagline: "Drei gewinnt für jedes Alter",
  tooOld: "Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.",
  loadFailed:
    "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch mal.",
};
