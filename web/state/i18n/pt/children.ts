// Model-translated.

import type * as en from "../en/children";

export const littleOnes: typeof en.littleOnes = {
  who: "Quem vai jogar?",
  locked: "Os ajustes estão trancados. Para sair, segure “Adultos” por três segundos.",
  unlocked: "A trava está desligada. Para ligar de novo, escolha “Pequenos”.",
  grownUps: "Adultos",
  hold: "Segure 3 segundos",
  keepHolding: "Não solte…",
  password: "abrir",
  typePassword: (word) => `Adultos que não conseguem segurar o botão: digitem “${word}”`,
};

export const journey: typeof en.journey = {
  lands: { meadow: "Campo", forest: "Floresta", sea: "Mar", sky: "Céu", space: "Espaço" },
  beat: (level) => `Vença o ${level}`,
  holdMaster: "Desafio do Mestre",
  winOn: (board) => `Ganhe no ${board}`,
  winAt: (game) => `Ganhe no ${game}`,
  goals: {
    win: "Vença este jogo e ganhe a figurinha!",
    row: (row) => `Faça ${row} e ganhe a figurinha!`,
    draw: "Empate com o Mestre e ganhe a figurinha!",
  },
  done: "feito",
  more: "Mais",
  book: "Álbum",
  collected: (count, all) => `${count} de ${all} figurinhas`,
  bookOf: (name) => `Figurinhas de ${name}`,
  missing: (step) => `Ainda falta: ${step}`,
  newSticker: (name) => `Figurinha nova: ${name}!`,
  stickerIsYours: (name) => `A figurinha é sua: ${name}!`,
  endless: "Enigmas sem fim",
  rung: (rung, rungs) => `Dificuldade ${rung} de ${rungs}`,
  stickers: {
    row: "Joaninha",
    "beat-playmate": "Coelho",
    win: "Abelha",
    "beat-beginner": "Borboleta",
    block: "Caracol",
    "beat-easy": "Ouriço",
    fork: "Cogumelo",
    "beat-medium": "Esquilo",
    "block-fork": "Guaxinim",
    "beat-hard": "Cervo",
    opening: "Peixe",
    draw: "Tartaruga",
    "draw-master": "Baleia",
    "open-row": "Caranguejo",
    "win-6x6": "Polvo",
    "block-open-row": "Balão",
    "win-9x9": "Pipa",
    "forced-win": "Helicóptero",
    "win-15x15": "Arco-íris",
    vanishing: "Avião",
    "win-vanishing": "Foguete",
    reverse: "Planeta",
    "win-reverse": "Marciano",
    ultimate: "Cometa",
    "win-ultimate": "Disco voador",
  },
};

export const nextChild: typeof en.nextChild = {
  title: "Próxima criança",
  question:
    "Apagar os nomes, placares, estrelas e figurinhas deste aparelho? Dá para desfazer até a próxima criança ganhar alguma coisa.",
  clear: "Sim, apagar",
  keep: "Manter",
  cleared: "Apagado. A próxima criança pode começar.",
  undo: "Desfazer Próxima criança",
  restored: "Os nomes, placares, estrelas e figurinhas estão de volta.",
};
