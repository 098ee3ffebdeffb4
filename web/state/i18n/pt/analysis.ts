// Model-translated.

import type * as en from "../en/analysis";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("pt");

export const analysis: typeof en.analysis = {
  title: "Análise",
  board: "Tabuleiro de análise",
  empty: "Toque em uma casa para testar uma jogada.",
  setUpStart: "Estas peças já estavam montadas.",
  turn: (name) => (name ? `Um teste. É a vez de ${name}.` : "Um teste. É a sua vez."),
  passed: (name) => `${name ?? "Você"} passou a vez.`,
  disproofs: {
    "lost-earlier": "Provado: esta posição já estava perdida. O erro veio antes.",
    "still-wins": "Provado: esta jogada ganha, sim.",
  },
  lostFromSetUp: (name) =>
    `Esta posição já estava perdida. ${name ?? "Você"} podia ter aguentado mais.`,
  noWayOut: (name) => `Esta posição já estava perdida. ${name ?? "Você"} não tinha saída.`,

  why: "Por quê?",
  provedWin: (name) => `Provado: ${name ?? "você"} ganha assim.`,
  provedDraw: "Provado: é empate.",
  likelyLine: "Pode continuar assim. (É um palpite.)",
  backToGame: "Voltar ao jogo",
  backToStart: "Voltar ao início",

  bestFor: (name) => `O melhor para ${name ?? "você"}`,
  insteadOf: (move) => `Em vez de ${move}`,
  gameOver: "O jogo acabou.",
  depth: (plies) => `profundidade ${plies}`,
  proved: "provado",
  deeper: "Olhar mais",
  rank: (rank) => ["melhor jogada", "segunda melhor", "terceira melhor"][rank] ?? "",
  chance: (percent) => `${percent}%`,
  draws: "empate",
  wins: (marks, isShortest) =>
    marks === undefined ? "ganha" : `ganha em ${isShortest ? "" : "até "}${marks}`,
  loses: (marks, isShortest) => (marks ? `perde em ${isShortest ? "" : "até "}${marks}` : "perde"),
  chanceOf: (name, percent) => `${name ?? "Você"}: ${percent}%`,

  moves: "Jogadas",
  tries: "Testes",
  pass: "passa",
  mistake: "erro",
  doubtful: "talvez um erro",

  playFromHere: "Jogar daqui",
  passTurn: "Passar a vez",
  reviewTry: "Rever este teste",
  newBoard: "Novo tabuleiro",
  zoomIn: "Aumentar",
  zoomOut: "Diminuir",

  setUp: "Montar",
  setUpPrompt: "Toque em uma casa para pôr ou tirar uma peça.",
  place: "Pôr",
  mover: "Vez de",
  clear: "Limpar",
  done: "Pronto",

  shareTry: "Compartilhar este teste",
  movesAsText: "Jogadas em texto",
  text: {
    copy: "Copiar texto",
    copied: "As jogadas foram copiadas.",
    copyByHand: "As jogadas estão selecionadas. Copie com o menu do seu aparelho.",
  },
  saveSgf: "Salvar como SGF",
};

export const records: typeof en.records = {
  open: "Abrir",
  openTitle: "Abrir um jogo",
  openAbout:
    "Cole aqui um jogo ou uma posição, ou solte um arquivo: uma lista de jogadas, SGF, PSQ, offsets da Gomocup, peças digitadas em grade ou um link.",
  text: "Jogo ou posição",
  openText: "Abrir isto",
  chooseFile: "Escolher arquivo",
  reading: "Lendo…",

  game: "Jogo",
  gameOf: (game, all) => `${number(game)} de ${number(all)}`,
  moveCount: (moves) => plural(moves, { "=0": "# jogadas", one: "# jogada", other: "# jogadas" }),
  previousGame: "Jogo anterior",
  nextGame: "Próximo jogo",
  guessedBoard: "O registro não diz o tabuleiro. Ler em",
  otherRules: "Foi jogado com outras regras, como as do renju. Nós o julgamos como estilo livre.",
  droppedMoves: (moves) =>
    `No estilo livre ele acaba antes, então ${plural(moves, { one: "a última jogada fica", other: "as # últimas jogadas ficam" })} de fora.`,
  unlisted: (games) =>
    `O arquivo tem mais ${plural(games, { one: "#, que não aparece", other: "#, que não aparecem" })} na lista.`,
  skipped: (games, first) =>
    `Não foi possível ler ${plural(games, { one: "um registro", other: "# registros" })}. ${first}`,

  cannotOpen: (cause) => `Não dá para abrir. ${cause}`,
  tooLarge: (megabytes) => `Passa do limite de ${megabytes} MB.`,
  isImage: "É uma imagem, e só dá para ler texto.",
  unreadable: "Não foi possível ler o arquivo.",
  atLine: (line, cause) => `Linha ${number(line)}: ${cause}`,
  badMove: (move, text, cause) => `a jogada ${move} (${text}) ${cause}.`,
  badBoard: (text) =>
    `${text} não é um tabuleiro completo em que se possa jogar. Escreva um primeiro, como 5x5/4 para quatro em linha, de 3x3 a 20x20.`,
  faults: {
    "no-record": () => "Não há nenhum jogo nem posição aí.",
    "too-many-moves": ({ limit = 0 }) => `um jogo pode ter no máximo ${number(limit)} jogadas.`,
    "wrong-move-number": ({ text }) =>
      `o número de jogada ${text} não combina com as jogadas anteriores.`,
    "unclear-continuation": () =>
      "estas jogadas podem continuar a linha de cima ou ser outro jogo. Junte as linhas ou ponha um tabuleiro antes das jogadas.",
    "odd-offsets": () => "os offsets vêm em pares de coluna e fileira, mas sobrou um.",
    "offsets-need-board": () => "os offsets precisam de um tabuleiro.",
    "uneven-picture": () =>
      "as fileiras deste desenho não formam um tabuleiro. Todas precisam ter o mesmo número de casas.",
    "impossible-marks": () =>
      "nenhum jogo chega a estas peças. Uma linha completa teria acabado com ele antes.",
    "no-set-up": () => "neste jogo, só as peças não formam uma posição. É preciso ter as jogadas.",
    "bad-psq-line": ({ text }) =>
      `“${text}” está no meio das jogadas, que são coluna, fileira e tempo.`,
    "bad-sgf": ({ text }) => `“${text}” não é SGF.`,
    "unclosed-sgf": () => "falta fechar um parêntese ou colchete. O arquivo pode estar cortado.",
    "sgf-too-deep": ({ limit = 0 }) => `as variantes podem ter no máximo ${number(limit)} níveis.`,
    "sgf-of-other-game": ({ text }) => `este é outro jogo (${text}).`,
    "late-set-up": () => "só dá para montar peças antes da primeira jogada.",
  },
  impossibleSetUp:
    "Nenhum jogo chega a estas peças. Uma linha completa teria acabado com ele antes.",

  myGames: "Meus jogos",
  noGames: (most) => `Nenhum jogo acabou ainda. Os últimos ${most} ficarão guardados aqui.`,
  notSaved:
    "Este navegador não conseguiu salvar os últimos jogos. Eles ficam até a página ser fechada.",
  notDeleted: "Este navegador não conseguiu mudar a lista.",
  against: (level) => `Roboto, ${level}`,
  results: { won: "Você ganhou", lost: "Você perdeu", drawn: "Empate" },
  wonBy: (mark) => `${mark} ganhou`,
  remove: "Apagar",
  removed: "Apagado.",
};
