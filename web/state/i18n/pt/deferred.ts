// Model-translated.

import type * as en from "../en/deferred";

/** Each follows "tabuleiro". */
const PLACES = [
  ...["de cima à esquerda", "de cima no meio", "de cima à direita"],
  ...["do meio à esquerda", "do centro", "do meio à direita"],
  ...["de baixo à esquerda", "de baixo no meio", "de baixo à direita"],
];

export const smallBoards: typeof en.smallBoards = {
  playIn: (place) => `Jogue no tabuleiro ${PLACES[place]}.`,
  playAnywhere: "Jogue em qualquer tabuleiro aberto.",
  closed: "Esse tabuleiro está fechado.",
  within: (place) => `tabuleiro ${PLACES[place]}`,
  wonBy: (mark) => `ganho por ${mark}`,
  inPlay: "em jogo",
  sendsTo: (place) => `manda para o tabuleiro ${PLACES[place]}`,
  sendsAnywhere: "deixa escolher o tabuleiro",
  taken: (place) => `Isso ganha o tabuleiro ${PLACES[place]}.`,
};

export const otherGames: typeof en.otherGames = {
  rules: {
    vanishing: "Você fica com três peças. Quando joga a quarta, a mais antiga some.",
    reverse: "Quem faz três em linha perde.",
    ultimate:
      "Sua casa manda o rival para o tabuleiro que fica no mesmo lugar. Ganhe três tabuleiros em linha.",
  },
  madeRow: "Três em linha perde.",
  moreBoards: "Mais tabuleiros ganhos.",
  moveLimit: "100 jogadas.",
};

export const coach: typeof en.coach = {
  looking: "Deixa eu ver…",
  hints: {
    win: "Aqui você completa sua linha!",
    block: "Bloqueie aqui, ou o rival ganha!",
    fork: "Aqui você fica com dois jeitos de ganhar!",
    "forced-win": "Jogue aqui e dá para ganhar com certeza!",
    "block-fork": "Aqui o rival teria dois jeitos de ganhar. Não deixe!",
    threat: "Jogue aqui, e o rival vai ter que bloquear.",
    good: "Esta casa é boa.",
    "guess-block-fork": "Acho que é aqui, onde o rival teria dois jeitos de ganhar.",
    "guess-threat": "Acho que é aqui. O rival vai ter que bloquear.",
    guess: "Não tenho certeza. Acho que é aqui.",
    "two-threats": "O rival tem dois jeitos de ganhar. Você só pode bloquear um.",
    "late-block": "Bloqueie aqui. Mas o rival ainda pode ganhar.",
    "fork-coming": "Mesmo assim, o rival pode conseguir dois jeitos de ganhar.",
    resist: "O rival pode forçar a vitória. Assim você aguenta o máximo.",
    lost: "O rival pode forçar a vitória, onde quer que você jogue.",
    "avoid-row": "Esta casa é segura. Não complete sua linha!",
    mirror: "Copie a jogada do rival no lado oposto!",
    "only-draw": "Só esta casa é segura. Nas outras o rival pode ganhar.",
    squeeze: "Jogue aqui, e o rival vai ter que fazer três em linha!",
    "blocker-vanishes": "Jogue aqui! A peça do rival nesta linha já vai sumir.",
    "row-vanishes": "Não precisa bloquear: a linha do rival já vai perder uma peça.",
    "win-game": "Aqui você ganha o jogo todo!",
    "guess-take-board": "Acho que é aqui. Você ganha este tabuleiro pequeno.",
    "guess-save-board": "Acho que é aqui. Você bloqueia a linha do rival neste tabuleiro.",
    "guess-safe-send": "Acho que é aqui. O rival não pode ganhar um tabuleiro na próxima jogada.",
  },
  showOutcomes: "Mostrar resultados",
  values: { win: "vitória", draw: "empate", loss: "derrota", unknown: "só um palpite" },
  valueIn: (value, moves) => `${value} em ${moves}`,
  guesses: {
    good: "palpite: uma das melhores",
    even: "palpite: mais ou menos",
    bad: "palpite: fraca",
  },
  outcomeNumber: "O número diz quantas jogadas ainda faltam para quem ganha.",
};

export const linkFaults: typeof en.linkFaults = {
  link: (ignored) => `Esta parte do link foi ignorada: ${ignored}`,
  game: (move, text, cause) =>
    `Não dá para abrir o jogo do link. ${move > 0 ? `A jogada ${move}` : "A partida"}${text && ` (${text})`} ${cause}.`,
  faults: {
    "too-long": "é longa demais",
    "bad-board": "não começa com um tabuleiro em que se possa jogar",
    "not-a-move": "não é uma casa",
    "off-board": "está fora do tabuleiro",
    "cell-taken": "cai em uma casa ocupada",
    "game-over": "vem depois do fim",
    "no-pass": "passa a vez, o que não vale neste jogo",
    "wrong-board": "não está no tabuleiro pequeno da vez",
    "closed-board": "está em um tabuleiro pequeno fechado",
    "no-moves": "não tem jogadas",
  },
};
