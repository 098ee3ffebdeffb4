// Model-translated.

import type * as en from "../en/site";

export const site: typeof en.site = {
  tagline: "Tres en raya para todas las edades",
  tooOld: "Este navegador es demasiado antiguo para el juego. Actualízalo o prueba con otro.",
  loadFailed: "No se pudo cargar el juego. Revisa la conexión y prueba otra vez.",
};
