// Model-translated.

import type * as en from "../en/coach-screens";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("pt");

export const review: typeof en.review = {
  step: (step, last) => `Jogada ${step} de ${last}`,
  earlier: "Jogada anterior",
  later: "Próxima jogada",
  start: "O jogo começa.",
  played: (name) => `${name ?? "Você"} jogou aqui.`,
  madeRow: (name) => `${name ?? "Você"} fez três em linha aqui, e isso perde.`,
  passed: (name) => `${name ?? "Você"} ficou sem tempo.`,
  remarks: {
    "missed-win": (name) => `${name ?? "Você"} podia ter ganhado na hora aqui!`,
    "wins-later": (name) =>
      `Isso também ganha, mas ${name ?? "você"} podia ter ganhado na hora aqui.`,
    turned: (name) => `Aqui o jogo virou: ${name ?? "você"} tinha uma jogada melhor.`,
    slip: (name) => `Um descuido: ${name ?? "você"} tinha uma jogada melhor.`,
    "let-win-go": (name) =>
      `${name ?? "Você"} deixou escapar uma vitória certa. Ela começava aqui.`,
    "missed-block": (name) => `${name ?? "Você"} tinha que bloquear aqui.`,
    hastened: (name) =>
      `Aqui quem começa pode forçar a vitória. ${name ?? "Você"} podia ter aguentado mais.`,
    "lost-anyway": (name) =>
      `Aqui quem começa pode forçar a vitória. ${name ?? "Você"} não tinha saída.`,
    "had-win": (name) =>
      `${name ?? "Você"} tinha uma vitória certa, e talvez tenha deixado escapar.`,
    "allowed-win": (name) => `Essa jogada perde. Talvez ${name ?? "você"} tivesse uma melhor.`,
    doubtful: (name) => `Talvez ${name ?? "você"} tivesse uma jogada melhor.`,
  },
  summaries: {
    clean: "Ninguém errou.",
    "none-found": "Não achei nenhum erro. (É um palpite.)",
  },
  tooLong: (most) => `Este jogo é longo demais. Dá para rever até ${number(most)} jogadas.`,
  estimate: (verdict) => `${verdict} (É um palpite.)`,
  retry: "Tentar daqui",
  practice: "Nova tentativa",
  offTheScore: "Você joga com este lado, e o placar não muda.",
  share: "Compartilhar este jogo",
  shareAbout: "Este link abre o jogo para rever. Ele leva as jogadas e nenhum nome.",
};

export const learn: typeof en.learn = {
  lessons: {
    row: {
      name: "Três em linha",
      idea: "Três em linha ganha. Toque para completar a linha!",
      task: "Faça três em linha.",
    },
    win: {
      name: "Ganhar",
      idea: "Se dá para ganhar, ganhe logo!",
      task: "Ache a jogada que ganha.",
    },
    block: {
      name: "Bloquear",
      idea: "O rival tem duas em linha. Feche o caminho!",
      task: "Não deixe o rival ganhar.",
    },
    fork: {
      name: "Jogada dupla",
      idea: "Crie dois jeitos de ganhar. O rival só pode bloquear um!",
      task: "Crie dois jeitos de ganhar.",
    },
    "block-fork": {
      name: "Pare a dupla",
      idea: "O rival quer dois jeitos de ganhar. Pegue essa casa antes!",
      task: "Não deixe o rival ter dois jeitos de ganhar.",
    },
    opening: {
      name: "Primeiras jogadas",
      idea: "Pegue o meio. Se estiver ocupado, pegue um canto!",
      task: "Escolha um começo seguro.",
    },
    draw: {
      name: "Empate com o Mestre",
      idea: "Ninguém vence o Mestre, mas dá para empatar. Siga a mão!",
      task: "Empate com o Mestre.",
    },
    "open-row": {
      name: "Linha aberta",
      idea: "Aqui, quatro ganham. Três com as duas pontas livres ninguém segura!",
      task: "Faça três com as duas pontas livres.",
    },
    "block-open-row": {
      name: "Pare a linha aberta",
      idea: "Aqui, cinco ganham. A linha do rival tem as duas pontas livres: pare-a logo!",
      task: "Pare a linha aberta a tempo.",
    },
    "forced-win": {
      name: "Vitória certa",
      idea: "Faça o rival bloquear de novo e de novo, até você ganhar!",
      task: "Faça o rival bloquear até você ganhar.",
    },
    vanishing: {
      name: "Fantasma",
      idea: "Sua peça clarinha é a próxima a sumir. Faça uma linha sem ela!",
      task: "Faça uma linha que não suma.",
    },
    reverse: {
      name: "Ao contrário",
      idea: "Aqui, três em linha perde. Não complete suas linhas!",
      task: "Jogue sem fazer uma linha.",
    },
    ultimate: {
      name: "Super",
      idea: "Sua casa escolhe o próximo tabuleiro. Não mande o rival aonde ele ganha o jogo!",
      task: "Mande o rival aonde ele não pode ganhar.",
    },
  },
  verdicts: {
    right: "Isso! Muito bem!",
    loses: "Ah, não, assim o rival ganha.",
    misses: "Essa não. Veja o que você deixou passar!",
  },
  signs: { right: "resposta certa", wrong: "resposta errada" },
  lookAt: (cells) => `Olhe a linha ${cells}.`,
  solved: (count, all) => `${count} de ${all} enigmas resolvidos`,
  stars: (count, most) => `${count} de ${most} estrelas`,
  earned: (count) =>
    plural(count, { one: "Você ganhou # estrela!", other: "Você ganhou # estrelas!" }),
  next: "Próximo",
  nextStep: "Próximo passo",
  finish: "Ver o mapa",
  classLink: "Link para a turma",
  classAbout: "Este link dá a cada aparelho os ajustes que este tem agora.",
  classOpens: "O que o link abre",
  classOpensGame: "Abre o jogo",
  classOpensLesson: (name) => `Lição: ${name}`,
  tournament: "Torneio da turma",
  sheet: "Folha de enigmas",
  strength: "Dificuldade",
  strengths: { easy: "Fácil", medium: "Média", hard: "Difícil" },
  sheetAbout: "Você é o X, e é a sua vez. Desenhe um X em cada tabuleiro.",
  answers: "Respostas",
  answersAbout: "Uma estrela marca a resposta. Se houver várias, qualquer uma vale.",
  earlierPuzzles: "Enigmas anteriores",
  newPuzzles: "Novos enigmas",
  print: "Imprimir",
};
