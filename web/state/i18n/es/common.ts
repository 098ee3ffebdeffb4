// Model-translated, in words that both Spain and Latin America use. No adjective agrees with a
// player, because any name may stand in a sentence.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("es");

const NUMBERS: Record<number, string> = { 3: "tres", 4: "cuatro", 5: "cinco", 6: "seis" };

const inARow = (line: number): string => `${NUMBERS[line]} en raya`;

export const common: Words = {
  title: ["Tres", "en", "raya"],
  titleJoin: " ",
  close: "Cerrar",
  back: "Atrás",
  loading: "Cargando",
  retry: "Otra vez",

  board: {
    name: "Tablero",
    empty: "vacía",
    last: "última jugada",
    winning: "línea ganadora",
    losing: "línea perdedora",
    vanishing: "es la próxima en desaparecer",
    vanishingLater: "desaparece después",
    stillTaken: "Esa casilla sigue ocupada.",
    suggested: "sugerida",
    aimed: "toca otra vez para jugar",
    tapAgain: "Toca otra vez para jugar",
    sent: "tu jugada va en camino",
    inARow,
  },

  games: {
    names: {
      standard: "Clásico",
      vanishing: "Fantasma",
      reverse: "Al revés",
      ultimate: "Súper",
    },
  },

  players: {
    you: "Tú",
    roboto: "Roboto",
    plays: (mark) => `juega con ${mark}`,
    youPlay: (mark) => `juegas con ${mark}`,
    noMarkYet: "¿X u O?",
    unbeatable: "invencible",
    toMove: "te toca",
    thinking: "pensando",
    wins: (count) => plural(count, { one: "victoria", other: "victorias" }),
    draws: "Empates",
    edit: "Nombre y personaje",
    name: "Nombre",
    characters: {
      unicorn: "Unicornio",
      teddy: "Osito",
      dragon: "Dragón",
      cat: "Gato",
      dog: "Perro",
      fox: "Zorro",
      panda: "Panda",
      frog: "Rana",
      lion: "León",
      penguin: "Pingüino",
    },
  },

  status: {
    turn: (name) => (name ? `Te toca, ${name}` : "Te toca"),
    thinking: (name) => `${name} está pensando…`,
    waiting: "Esperando a un amigo…",
    tossed: (name) => `Moneda al aire: ¡${name ? `empieza ${name}` : "empiezas tú"}!`,
    ready: "Toca Empezar para lanzar la moneda.",
    timeUp: "¡Se acabó el tiempo!",
    randomMove: "¡Tiempo! Se hizo una jugada al azar.",
    stalled: "En pausa. Toca Empezar.",
    won: (name) => (name ? `¡Gana ${name}!` : "¡Ganaste!"),
    youWon: (name) => (name ? `¡Ganaste, ${name}!` : "¡Ganaste!"),
    youLost: (winner) => `¡Gana ${winner}!`,
    drawn: "¡Empate!",
    praise: "¡Partida perfecta!",
    offer: (level) => `¿Pruebas ${level}?`,
    offerGame: (game) => `¿Pruebas ${game}?`,
    clock: "Tiempo restante",
    seconds: (count) => `${count} s`,
  },

  announcement: {
    began: "Nueva partida.",
    moved: (name, cell) => `${name ? `${name} jugó` : "Jugaste"} en ${cell}.`,
    vanished: (cell) => `${cell} desapareció.`,
    vanishesNext: (cell) => `${cell} es la próxima en desaparecer.`,
    hint: (cell) => `Pista: ${cell}.`,
    undone: "Jugada deshecha.",
    turnGivenBack: "Se devuelve el turno.",
    broughtBack: "La partida está de vuelta.",
    scoreReset: "El marcador está a cero.",
    board: (width, height, line) => `El tablero es de ${width} por ${height}, ${inARow(line)}.`,
    mark: (name, mark) => `${name ? `${name} juega` : "Juegas"} con ${mark}.`,
    starts: (name) => (name ? `Empieza ${name}.` : "Empiezas tú."),
  },

  score: { title: "Marcador" },

  modes: { online: "En línea", learn: "Aprender" },

  actions: {
    undo: "Deshacer",
    bringBack: "Recuperar la última partida",
    newGame: "Nueva partida",
    playAgain: "Otra vez",
    start: "Empezar",
    play: "Jugar",
    hint: "Pista",
    review: "Repasar",
  },

  settings: {
    title: "Ajustes",
    preset: { little: "Peques", classic: "Clásico", coffee: "Un ratito" },
    presetAbout: {
      little: "Fácil y a prueba de peques",
      classic: "Roboto al máximo",
      coffee: "Con moneda y reloj",
    },
    opponents: { computer: "Roboto", two: "Dos jugadores" },
    level: "Nivel",
    levels: {
      playmate: "Amigo",
      beginner: "Novato",
      easy: "Fácil",
      medium: "Medio",
      hard: "Difícil",
      master: "Maestro",
    },
    sound: "Sonido",
  },

  help: { open: "Ayuda" },

  welcome: {
    title: "¡Hola! Ponlo a tu gusto",
    dismiss: "Cerrar la bienvenida",
  },

  notices: {
    damaged: "Algo guardado aquí estaba dañado. Se conserva aparte, y esa parte empieza de nuevo.",
    newer:
      "Una versión más nueva guardó aquí el juego. Lo guardado se conserva, y esta versión empieza de nuevo.",
    "not-saved": "Puedes jugar, pero este navegador no puede guardar la partida.",
    screen: "No se pudo cargar. Revisa la conexión y recarga la página.",
    language: "No se pudo cargar ese idioma. Revisa la conexión y recarga la página.",
    engine: "Roboto no pudo despertarse.",
  },
};
