// Model-translated.

import type * as en from "../en/site";

export const site: typeof en.site = {
  tagline: "Jogo da velha para todas as idades",
  tooOld: "Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.",
  loadFailed: "Não foi possível carregar o jogo. Confira a conexão e tente de novo.",
};
