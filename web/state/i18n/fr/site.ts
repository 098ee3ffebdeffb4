// Model-translated.

import type * as en from "../en/site";

export const site: typeof en.site = {
  tagline: "Le morpion pour tous les âges",
  tooOld: "Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou essaies-en un autre.",
  loadFailed: "Le jeu n’a pas pu se charger. Vérifie la connexion et réessaie.",
};
