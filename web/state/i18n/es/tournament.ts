// Model-translated.

import type * as en from "../en/tournament";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("es");

export const tournament: typeof en.tournament = {
  length: "Duración",
  minutes: (count) => `${count} min`,
  create: "Crear",
  about: "Todos juegan todo el tiempo. Ganar da 2 puntos, y empatar, 1.",
  howToJoin: "Escanea la imagen, o toca En línea, luego Clase, y escribe el código.",
  link: "Enlace para alumnos",
  start: "Empezar",
  needsTwo: "Hacen falta dos jugadores.",
  players: (count) => plural(count, { one: "# jugador", other: "# jugadores" }),
  door: "Pueden entrar más jugadores",
  timeLeft: "Tiempo restante",
  lastGame: "Última partida",
  lastGames: "Se están terminando las últimas partidas.",
  end: "Terminar",
  endQuestion: "¿Terminar el torneo? Las partidas en curso tienen tres minutos más.",
  stopQuestion: "¿Parar las últimas partidas? No darán puntos.",
  endYes: "Sí, terminar",
  endNo: "Seguir jugando",
  leave: "Salir de la clase",
  another: "Nuevo torneo",
  standings: "Clasificación",
  columns: { place: "Puesto", player: "Jugador", points: "Puntos" },
  nobody: "Aún no hay nadie.",
  points: (count) => plural(count, { one: "# punto", other: "# puntos" }),
  place: (place, of) => `Puesto ${place} de ${of}`,
  record: (wins, draws, losses) => `Victorias: ${wins}, empates: ${draws}, derrotas: ${losses}.`,
  doing: {
    playing: "jugando",
    waiting: "esperando",
    away: "ausente",
    resting: "en pausa",
  },
  watch: "Ver la partida",
  remove: "Sacar",
  readmit: (name) => `Dejar volver a ${name}`,
  podium: "Podio",
  wellPlayed: "¡Bien jugado, todo el mundo!",
  pickAnimal: "¡Elige tu animal!",
  back: "Ya volví",
  pupil: {
    ready: "¡Ya estás dentro! Espera a que empiece.",
    playing: "Ya llega tu partida…",
    "waiting-for-anybody": "Los demás están jugando. ¡Luego vas tú!",
    "waiting-for-another": "Buscando otro rival…",
    alone: "Esperando a que llegue alguien más.",
    away: "Conectando…",
    resting: "Te perdiste una partida. ¿Estás ahí?",
    removed: "Tu profe te sacó de este torneo.",
    finished: "Están acabando las últimas partidas.",
  },
  refusals: {
    ended: "Este torneo ya terminó.",
    "door-closed": "Tu profe cerró la puerta. Pídele que la abra.",
    full: "Este torneo está lleno: caben 100 jugadores.",
  },
};
