// Model-translated.

import type * as en from "../en/dialogs";
import { common } from "./common";

export const dialogs: typeof en.dialogs = {
  board: {
    firstPlayerWins: "Quem começa pode forçar a vitória",
    custom: "Do seu jeito",
    width: "Colunas",
    height: "Fileiras",
    line: "Em linha",
    fewer: (what) => `${what}: uma a menos`,
    more: (what) => `${what}: uma a mais`,
    limits: "Escolha de 3 a 20 colunas e fileiras, e de 3 a 6 em linha que caibam no tabuleiro.",
  },

  games: {
    about: {
      vanishing: "Só ficam três peças",
      reverse: "Três em linha perde",
      ultimate: "Nove tabuleiros em um",
    },
    details: {
      vanishing:
        "Três em linha ganha, mas a peça clarinha some antes e não conta. Não dá para jogar em cima dela. Depois de 100 jogadas, é empate.",
      reverse: "Não complete suas linhas. Tabuleiro cheio sem linha é empate.",
      ultimate:
        "Três em linha ganha um tabuleiro pequeno. Um tabuleiro ganho ou cheio fecha, e quem é mandado para lá escolhe qualquer um aberto. Se todos fecharem, ganha quem tiver mais.",
    },
    levelAbout: {
      playmate: "Quer que você ganhe",
      beginner: "Mal olha o tabuleiro",
      easy: "Deixa passar muita coisa",
      medium: "Pensa um pouco à frente",
      hard: "Pensa mais, mas cai em armadilhas",
      master: "Joga o melhor que sabe",
    },
    showAgain: "Ver de novo",
  },

  players: {
    saveName: "Salvar nome",
    forgetName: "Apagar nome",
    restoreName: "Trazer o nome de volta",
    nameEmpty: "Escreva um nome primeiro.",
    nameLong: (most) => `Ficou um pouco longo. Use até ${most} caracteres.`,
    character: "Personagem",
  },

  score: {
    question:
      "Cada nível e cada jogo tem seu placar. Começar este do zero, com o tabuleiro vazio? Desfazer traz os dois de volta.",
    reset: "Zerar",
    keep: "Continuar",
  },

  settings: {
    presets: "Início rápido",
    game: "Jogo",
    levelAbout: {
      playmate: "Quer que você ganhe",
      beginner: "Joga em qualquer lugar",
      easy: "Às vezes esquece de bloquear",
      medium: "Nunca esquece de ganhar nem de bloquear",
      hard: "Faz armadilhas, mas também cai",
      master: "Joga o melhor que sabe",
    },
    mark: "Minha peça",
    marks: { x: "X", o: "O", random: "Sorteio" },
    first: "Quem começa",
    firsts: {
      me: "Eu",
      them: "Rival",
      alternate: "Um de cada vez",
      coin: "Cara ou coroa",
      x: "X começa",
    },
    fromNextGame: "A peça e quem começa mudam no próximo jogo.",
    clock: "Tempo por jogada",
    off: "Não",
    next: "Próximo jogo",
    nexts: { tap: "Ao tocar", auto: "Sozinho" },
    look: "Visual e som",
    theme: "Tema",
    themes: {
      pastel: "Pastel",
      notepad: "Caderno",
      blossom: "Flores",
      garden: "Jardim",
      night: "Noite",
    },
    pieces: "Personagens como peças",
    moveNumbers: "Numerar as jogadas ao rever",
    rowOneAtBottom: "Fileira 1 embaixo nos tabuleiros grandes",
    speech: "Ler em voz alta",
    languageChoice: "Idioma",
    scores: "Placares",
    clearScores: "Zerar placares",
    clearQuestion: "Zerar os placares de todos os níveis e jogos? As partidas e as estrelas ficam.",
    clearYes: "Sim, zerar",
    clearNo: "Manter",
    cleared: "Os placares foram zerados.",
  },

  help: {
    title: "Como jogar",
    turns: "Cada um joga na sua vez. Toque em uma casa vazia para pôr sua peça.",
    turnsByTwoTaps:
      "Cada um joga na sua vez. Toque em uma casa vazia para mirar, e de novo para jogar.",
    goal: (line) => `Ganha quem fizer ${common.board.inARow(line)} primeiro.`,
    longer: "Uma linha mais longa também ganha.",
    across: "Deitada",
    down: "Em pé",
    slanting: "Diagonal",
    draw: "Se ninguém consegue fazer uma linha, é empate.",
    keys: "No teclado, ande com as setas e jogue com Enter ou Espaço.",
    screen: {
      title: "Na tela",
      cards: "O cartão aceso mostra de quem é a vez. Toque no seu para mudá-lo.",
      score: "O placar: vitórias nos cartões, empates no meio.",
      clock: "Se o tempo acabar, a vez passa.",
      randomMove: "Se o tempo acabar, uma jogada é sorteada para você.",
      hint: "Dica aponta uma casa para jogar.",
      undo: "Desfazer volta a sua jogada.",
    },
    grownUps: "Para adultos",
    tips: [
      "Para ler em voz alta, o aparelho precisa de uma voz neste idioma. Se ela faltar ou ficar muda, instale o pacote de voz nos ajustes de fala do aparelho.",
      "Sem som no iPhone ou iPad? Desligue o modo silencioso, no botão ou nos ajustes.",
      "O Safari pode apagar estrelas e placares após uma semana sem visita. Para mantê-los, escolha Compartilhar, depois Adicionar à Tela de Início, e jogue por lá.",
    ],
    licences: "Licenças",
  },

  share: {
    link: "Link",
    code: "QR code do link",
    onlyHere:
      "Este endereço só funciona neste computador. Para outros aparelhos, inicie o jogo com --host 0.0.0.0 e abra o endereço que ele mostrar.",
    copy: "Copiar",
    copied: "O link foi copiado.",
    copyByHand: "O link está selecionado. Copie com o menu do seu aparelho.",
  },
};
