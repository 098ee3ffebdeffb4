// Model-translated.

import type * as en from "../en/tournament";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("pt");

export const tournament: typeof en.tournament = {
  length: "Duração",
  minutes: (count) => `${count} min`,
  create: "Criar",
  about: "Todo mundo joga o tempo todo. Vitória vale 2 pontos, e empate vale 1.",
  howToJoin: "Escaneie a imagem, ou toque em Online, depois em Turma, e digite o código.",
  link: "Link para os alunos",
  start: "Começar",
  needsTwo: "É preciso ter dois jogadores.",
  players: (count) =>
    plural(count, { "=0": "# jogadores", one: "# jogador", other: "# jogadores" }),
  door: "Novos jogadores podem entrar",
  timeLeft: "Tempo restante",
  lastGame: "Último jogo",
  lastGames: "Os últimos jogos estão terminando.",
  end: "Encerrar",
  endQuestion: "Encerrar o torneio? Os jogos em andamento têm mais três minutos.",
  stopQuestion: "Parar os últimos jogos? Eles não darão pontos.",
  endYes: "Sim, encerrar",
  endNo: "Continuar",
  leave: "Sair da turma",
  another: "Novo torneio",
  standings: "Classificação",
  columns: { place: "Lugar", player: "Jogador", points: "Pontos" },
  nobody: "Ninguém entrou ainda.",
  points: (count) => plural(count, { "=0": "# pontos", one: "# ponto", other: "# pontos" }),
  place: (place, of) => `${place}º lugar de ${of}`,
  record: (wins, draws, losses) => `Ganhou ${wins}, empatou ${draws}, perdeu ${losses}.`,
  doing: {
    playing: "jogando",
    waiting: "esperando",
    away: "ausente",
    resting: "em pausa",
  },
  watch: "Assistir ao jogo",
  remove: "Tirar",
  readmit: (name) => `Deixar ${name} voltar`,
  podium: "Pódio",
  wellPlayed: "Parabéns a todos!",
  pickAnimal: "Escolha seu bicho!",
  back: "Voltei",
  pupil: {
    ready: "Você entrou! Espere começar.",
    playing: "Seu jogo já vem…",
    "waiting-for-anybody": "Os outros estão jogando. Depois é você!",
    "waiting-for-another": "Procurando um novo rival…",
    alone: "Esperando mais alguém chegar.",
    away: "Conectando…",
    resting: "Você faltou a um jogo. Está aí?",
    removed: "Quem dá a aula tirou você deste torneio.",
    finished: "Os últimos jogos estão terminando.",
  },
  refusals: {
    ended: "Este torneio já acabou.",
    "door-closed": "A porta foi fechada. Peça ao professor ou à professora para abrir.",
    full: "Este torneio está cheio: cabem 100 jogadores.",
  },
};
