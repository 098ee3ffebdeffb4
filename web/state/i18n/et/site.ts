// Model-translated.

import type * as en from "../en/site";

export const site: typeof en.site = {
  tagline: "Trips-traps-trull igas vanuses mängijale",
  tooOld: "See brauser on mängu jaoks liiga vana. Uuenda seda või proovi mõnda teist.",
  loadFailed: "Mängu ei õnnestunud laadida. Kontrolli ühendust ja proovi uuesti.",
};
