// Model-translated, as spoken in Brazil. Names take no article, because any name may stand in a
// sentence. The plural rules count 0 as "one", but people say "0 pontos", so that has its own form.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("pt");

const NUMBERS: Record<number, string> = { 3: "três", 4: "quatro", 5: "cinco", 6: "seis" };

const inARow = (line: number): string => `${NUMBERS[line]} em linha`;

/** Each follows "tabuleiro". */
const PLACES = [
  ...["de cima à esquerda", "de cima no meio", "de cima à direita"],
  ...["do meio à esquerda", "do centro", "do meio à direita"],
  ...["de baixo à esquerda", "de baixo no meio", "de baixo à direita"],
];

export const common: Words = {
  title: ["Jogo", "da", "velha"],
  titleJoin: " ",
  tagline: "Jogo da velha para todas as idades",
  close: "Fechar",
  back: "Voltar",
  loading: "Carregando",
  retry: "Tentar de novo",
  tooOld: "Este navegador é antigo demais para o jogo. Atualize-o ou tente outro.",
  loadFailed: "Não foi possível carregar o jogo. Confira a conexão e tente de novo.",

  board: {
    name: "Tabuleiro",
    empty: "vazia",
    last: "última jogada",
    winning: "linha vencedora",
    losing: "linha perdedora",
    vanishing: "é a próxima a sumir",
    vanishingLater: "some depois",
    stillTaken: "Essa casa ainda está ocupada.",
    suggested: "sugerida",
    aimed: "toque de novo para jogar",
    tapAgain: "Toque de novo para jogar",
    sent: "sua jogada está a caminho",
    inARow,
  },

  games: {
    names: {
      standard: "Clássico",
      vanishing: "Fantasma",
      reverse: "Ao contrário",
      ultimate: "Super",
    },
    rules: {
      vanishing: "Você fica com três peças. Quando joga a quarta, a mais antiga some.",
      reverse: "Quem faz três em linha perde.",
      ultimate:
        "Sua casa manda o rival para o tabuleiro que fica no mesmo lugar. Ganhe três tabuleiros em linha.",
    },
    madeRow: "Três em linha perde.",
    moreBoards: "Mais tabuleiros ganhos.",
    moveLimit: "100 jogadas.",
  },

  smallBoards: {
    playIn: (place) => `Jogue no tabuleiro ${PLACES[place]}.`,
    playAnywhere: "Jogue em qualquer tabuleiro aberto.",
    closed: "Esse tabuleiro está fechado.",
    within: (place) => `tabuleiro ${PLACES[place]}`,
    wonBy: (mark) => `ganho por ${mark}`,
    inPlay: "em jogo",
    sendsTo: (place) => `manda para o tabuleiro ${PLACES[place]}`,
    sendsAnywhere: "deixa escolher o tabuleiro",
    taken: (place) => `Isso ganha o tabuleiro ${PLACES[place]}.`,
  },

  players: {
    you: "Você",
    roboto: "Roboto",
    plays: (mark) => `joga com ${mark}`,
    youPlay: (mark) => `joga com ${mark}`,
    noMarkYet: "X ou O?",
    unbeatable: "invencível",
    toMove: "sua vez",
    thinking: "pensando",
    wins: (count) => plural(count, { "=0": "vitórias", one: "vitória", other: "vitórias" }),
    draws: "Empates",
    edit: "Nome e personagem",
    name: "Nome",
    characters: {
      unicorn: "Unicórnio",
      teddy: "Ursinho",
      dragon: "Dragão",
      cat: "Gato",
      dog: "Cachorro",
      fox: "Raposa",
      panda: "Panda",
      frog: "Sapo",
      lion: "Leão",
      penguin: "Pinguim",
    },
  },

  status: {
    turn: (name) => (name ? `Sua vez, ${name}` : "Sua vez"),
    thinking: (name) => `${name} está pensando…`,
    waiting: "Esperando um amigo…",
    tossed: (name) => `Cara ou coroa: ${name ?? "você"} começa!`,
    ready: "Toque em Começar para jogar a moeda.",
    timeUp: "Acabou o tempo!",
    randomMove: "Acabou o tempo! A jogada foi sorteada.",
    stalled: "Em pausa. Toque em Começar.",
    won: (name) => `${name ?? "Você"} ganhou!`,
    youWon: (name) => (name ? `Você ganhou, ${name}!` : "Você ganhou!"),
    youLost: (winner) => `${winner} ganhou!`,
    drawn: "Deu velha!",
    praise: "Jogo perfeito!",
    offer: (level) => `Que tal ${level}?`,
    offerGame: (game) => `Que tal ${game}?`,
    clock: "Tempo restante",
    seconds: (count) => `${count} s`,
  },

  announcement: {
    began: "Novo jogo.",
    moved: (name, cell) => `${name ?? "Você"} jogou em ${cell}.`,
    vanished: (cell) => `${cell} sumiu.`,
    vanishesNext: (cell) => `${cell} é a próxima a sumir.`,
    hint: (cell) => `Dica: ${cell}.`,
    undone: "Jogada desfeita.",
    turnGivenBack: "A vez foi devolvida.",
    broughtBack: "O jogo está de volta.",
    scoreReset: "O placar foi zerado.",
    board: (width, height, line) => `O tabuleiro é de ${width} por ${height}, ${inARow(line)}.`,
    mark: (name, mark) => `${name ?? "Você"} joga com ${mark}.`,
    starts: (name) => `${name ?? "Você"} começa.`,
  },

  score: { title: "Placar" },

  modes: { online: "Online", learn: "Aprender" },

  actions: {
    undo: "Desfazer",
    bringBack: "Trazer o último jogo de volta",
    newGame: "Novo jogo",
    playAgain: "De novo",
    start: "Começar",
    play: "Jogar",
    hint: "Dica",
    review: "Rever",
  },

  settings: {
    title: "Ajustes",
    preset: { little: "Pequenos", classic: "Clássico", coffee: "Cafezinho" },
    presetAbout: {
      little: "Fácil e seguro para emprestar",
      classic: "Roboto com tudo",
      coffee: "Com moeda e relógio",
    },
    opponents: { computer: "Roboto", two: "Dois jogadores" },
    level: "Nível",
    levels: {
      playmate: "Amigo",
      beginner: "Iniciante",
      easy: "Fácil",
      medium: "Médio",
      hard: "Difícil",
      master: "Mestre",
    },
    sound: "Som",
  },

  help: { open: "Ajuda" },

  welcome: {
    title: "Olá! Deixe do seu jeito",
    dismiss: "Fechar as boas-vindas",
  },

  coach: {
    looking: "Deixa eu ver…",
    hints: {
      win: "Aqui você completa sua linha!",
      block: "Bloqueie aqui, ou o rival ganha!",
      fork: "Aqui você fica com dois jeitos de ganhar!",
      "forced-win": "Comece aqui e dá para ganhar com certeza!",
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
  },

  notices: {
    damaged:
      "Algo salvo aqui estava danificado. Ficou guardado à parte, e essa parte começa do zero.",
    newer:
      "Uma versão mais nova salvou o jogo aqui. O que ela salvou fica guardado, e esta começa do zero.",
    "not-saved": "Você pode jogar, mas este navegador não consegue salvar o jogo.",
    screen: "Não foi possível carregar. Confira a conexão e recarregue a página.",
    language: "Não foi possível carregar esse idioma. Confira a conexão e recarregue a página.",
    engine: "Roboto não conseguiu acordar.",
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
  },
};
