// Model-translated.

import type * as en from "../en/lab";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("pt");

export const lab: typeof en.lab = {
  title: "Como Roboto pensa",
  solved:
    "O jogo da velha está resolvido: se ninguém erra, sempre dá empate. Um computador consegue testar todas as partidas.",
  show: "Mostrar",
  parts: { code: "Palavras e código", rules: "Regras", tree: "A árvore" },
  order: "Roboto segue a primeira regra que serve.",
  rules: {
    "hold-back": {
      name: "Esperar",
      about: "Eu poderia completar minha linha, mas jogo em outro lugar.",
    },
    "leave-open": { name: "Deixar livre", about: "Vejo sua linha e deixo para você." },
    "make-room": { name: "Abrir espaço", about: "Jogo onde sobram mais chances de você ganhar." },
    "no-choice": { name: "Sem escolha", about: "Se não sobra mais nada, pego o que tem." },
    any: { name: "Qualquer lugar", about: "Sorteio uma casa vazia qualquer." },
    win: { name: "Ganhar", about: "Se posso completar uma linha, completo." },
    "sometimes-block": { name: "Talvez bloquear", about: "Só vejo sua linha metade das vezes." },
    block: { name: "Bloquear", about: "Se você pode completar uma linha, fecho o caminho." },
    fork: { name: "Jogada dupla", about: "Crio dois jeitos de ganhar de uma vez." },
    centre: { name: "Meio", about: "O meio está em quatro linhas, então fico com ele." },
    corner: { name: "Canto", about: "Um canto está em três linhas." },
    edge: { name: "Lado", about: "Só sobrou um lado." },
    "fastest-win": {
      name: "Ganhar logo",
      about: "Conto as jogadas até cada vitória e escolho a mais rápida.",
    },
    "never-lose": {
      name: "Nunca perder",
      about: "Deixo de fora toda casa que poderia me fazer perder.",
    },
    trap: {
      name: "Fazer armadilha",
      about: "Entre as casas seguras, escolho uma em que você pode errar.",
    },
  },
  seen: "Agora eu vejo.",
  overlooked: "Agora não vejo.",
  bigBoards: {
    playmate: "Nos tabuleiros grandes, joga perto das peças, sem atrapalhar suas linhas.",
    beginner: "Nos tabuleiros grandes, joga em qualquer lugar perto das peças.",
    easy: "Nos tabuleiros grandes, faz o mesmo, perto das peças.",
    medium: "Nos tabuleiros grandes, também monta linhas e percebe a maioria das abertas.",
    hard: "Nos tabuleiros grandes, pensa algumas jogadas à frente.",
    master: "Nos tabuleiros grandes, procura por um segundo e prova o que consegue.",
  },

  steps: {
    board: {
      name: "O tabuleiro",
      about: "O tabuleiro é uma lista. Cada casa guarda X, O ou nada.",
    },
    tap: { name: "O toque", about: "A página acha o número da casa debaixo do seu dedo." },
    check: { name: "Está livre?", about: "Uma casa ocupada é recusada." },
    turn: {
      name: "De quem é a vez?",
      about: "Conte as jogadas. Se o número for par, joga quem começou.",
    },
    place: { name: "Pôr a peça", about: "A peça entra na lista, nesse número." },
    row: {
      name: "Três em linha?",
      about: "Conte as peças iguais que passam por esta casa, em cada direção.",
    },
    full: { name: "Empate?", about: "Sem linha e sem casa vazia, é empate." },
    draw: { name: "Desenhar a peça", about: "O X são dois traços de caneta, e o O é um só." },
  },
  everyMove: "Em toda jogada",
  robotosRules: (level) => `Como o nível ${level} escolhe`,
  codeOf: (step) => `O código de “${step}”`,
  ran: "rodou",
  didNotFit: "não serviu",
  decided: "decidiu",
  invitation: "Faça uma jogada e veja quais passos rodam.",
  refused: "Essa casa está ocupada, então a jogada parou em “Está livre?”.",
  passed: "Sua jogada passou por todos os passos.",
  chose: (rule) => `Roboto escolheu pela regra “${rule}”.`,
  youWon: "“Três em linha?” disse que sim. Você ganhou!",
  robotoWon: "Três em linha!",
  drawn: "O tabuleiro está cheio: empate.",

  games: (count) => plural(count, { one: "# partida", other: "# partidas" }),
  results: (x, draws, o) =>
    `X ganha ${number(x)}, O ganha ${number(o)} e ${plural(draws, { "=0": "nenhuma dá", one: "# dá", other: "# dão" })} empate.`,
  value: (winner) => (winner ? `${winner} ganha` : "Empate"),
  picks: (mover, winner) =>
    winner === mover
      ? `${mover} tem uma jogada que ganha, então esse valor sobe.`
      : winner
        ? `Todas as jogadas de ${mover} perdem, então a vitória de ${winner} sobe.`
        : `O melhor que ${mover} consegue é um empate, então esse valor sobe.`,
  leaf: "O jogo acaba aqui. O resultado é o valor que sobe.",
  goDown:
    "Toque em um tabuleiro para descer. A etiqueta é o resultado se os dois jogarem o melhor possível.",
  wayUp: "O caminho de volta",
  start: "O tabuleiro vazio",
  best: "a melhor",
  fromMyGame: "Começar do meu jogo",
};
