// Model-translated, as spoken in Brazil. Names take no article, because any name may stand in a
// sentence. The plural rules count 0 as "one", but people say "0 pontos", so that has its own form.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("pt");

const NUMBERS: Record<number, string> = { 3: "três", 4: "quatro", 5: "cinco", 6: "seis" };

const inARow = (line: number): string => `${NUMBERS[line]} em linha`;

export const common: Words = {
  title: ["Jogo", "da", "velha"],
  titleJoin: " ",
  close: "Fechar",
  back: "Voltar",
  loading: "Carregando",
  retry: "Tentar de novo",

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

  notices: {
    damaged:
      "Algo salvo aqui estava danificado. Ficou guardado à parte, e essa parte começa do zero.",
    newer:
      "Uma versão mais nova salvou o jogo aqui. O que ela salvou fica guardado, e esta começa do zero.",
    "not-saved": "Você pode jogar, mas este navegador não consegue salvar o jogo.",
    screen: "Não foi possível carregar. Confira a conexão e recarregue a página.",
    language: "Não foi possível carregar esse idioma. Confira a conexão e recarregue a página.",
    engine: "Roboto não conseguiu acordar.",
  },
};
