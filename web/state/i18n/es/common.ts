// Model-translated, in words that both Spain and Latin America use. No adjective agrees with a
// player, because any name may stand in a sentence.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("es");

const NUMBERS: Record<number, string> = { 3: "tres", 4: "cuatro", 5: "cinco", 6: "seis" };

const inARow = (line: number): string => `${NUMBERS[line]} en raya`;

/** Each follows "tablero". */
const PLACES = [
  ...["de arriba a la izquierda", "de arriba en el centro", "de arriba a la derecha"],
  ...["del medio a la izquierda", "del centro", "del medio a la derecha"],
  ...["de abajo a la izquierda", "de abajo en el centro", "de abajo a la derecha"],
];

export const common: Words = {
  title: ["Tres", "en", "raya"],
  titleJoin: " ",
  tagline: "Tres en raya para todas las edades",
  close: "Cerrar",
  back: "Atrás",
  loading: "Cargando",
  retry: "Otra vez",
  tooOld: "Este navegador es demasiado antiguo para el juego. Actualízalo o prueba con otro.",
  loadFailed: "No se pudo cargar el juego. Revisa la conexión y prueba otra vez.",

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
    rules: {
      vanishing: "Tienes tres fichas. Cuando pones la cuarta, la más antigua desaparece.",
      reverse: "Quien hace tres en raya pierde.",
      ultimate:
        "Tu casilla manda al rival al tablero que está en ese mismo lugar. Gana tres tableros en raya.",
    },
    madeRow: "Tres en raya pierde.",
    moreBoards: "Más tableros ganados.",
    moveLimit: "100 jugadas.",
  },

  smallBoards: {
    playIn: (place) => `Juega en el tablero ${PLACES[place]}.`,
    playAnywhere: "Juega en cualquier tablero abierto.",
    closed: "Ese tablero está cerrado.",
    within: (place) => `tablero ${PLACES[place]}`,
    wonBy: (mark) => `ganado por ${mark}`,
    inPlay: "en juego",
    sendsTo: (place) => `manda al tablero ${PLACES[place]}`,
    sendsAnywhere: "deja elegir tablero",
    taken: (place) => `Eso gana el tablero ${PLACES[place]}.`,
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

  coach: {
    looking: "Déjame ver…",
    hints: {
      win: "¡Aquí completas tu línea!",
      block: "¡Bloquea aquí, o te ganan!",
      fork: "¡Aquí tienes dos formas de ganar!",
      "forced-win": "¡Empieza aquí y puedes ganar seguro!",
      "block-fork": "Aquí tu rival tendría dos formas de ganar. ¡No le dejes!",
      threat: "Juega aquí y tu rival tendrá que bloquear.",
      good: "Esta casilla es buena.",
      "guess-block-fork": "Creo que aquí, donde tu rival tendría dos formas de ganar.",
      "guess-threat": "Creo que aquí. Tu rival tendrá que bloquear.",
      guess: "No lo sé seguro. Creo que aquí.",
      "two-threats": "Tu rival tiene dos formas de ganar. Solo puedes bloquear una.",
      "late-block": "Bloquea aquí. Pero aún te pueden ganar.",
      "fork-coming": "Aun así, tu rival puede lograr dos formas de ganar.",
      resist: "Tu rival puede ganar seguro. Así aguantas lo máximo.",
      lost: "Tu rival puede ganar, juegues donde juegues.",
      "avoid-row": "Esta casilla es segura. ¡No completes tu línea!",
      squeeze: "¡Juega aquí y tu rival tendrá que hacer tres en raya!",
      "blocker-vanishes": "¡Juega aquí! Su ficha de esta línea va a desaparecer.",
      "row-vanishes": "No hace falta bloquear: su línea va a perder una ficha.",
      "win-game": "¡Aquí ganas toda la partida!",
      "guess-take-board": "Creo que aquí. Ganas este tablero pequeño.",
      "guess-save-board": "Creo que aquí. Bloqueas su línea en este tablero.",
      "guess-safe-send": "Creo que aquí. Tu rival no podrá ganar un tablero en su próxima jugada.",
    },
    showOutcomes: "Mostrar resultados",
    values: { win: "victoria", draw: "empate", loss: "derrota", unknown: "solo una suposición" },
    valueIn: (value, moves) => `${value} en ${moves}`,
    guesses: { good: "parece de las mejores", even: "parece regular", bad: "parece floja" },
    outcomeNumber: "El número dice cuántas jugadas le faltan a quien gana.",
  },

  notices: {
    damaged: "Algo guardado aquí estaba dañado. Se conserva aparte, y esa parte empieza de nuevo.",
    newer:
      "Una versión más nueva guardó aquí el juego. Lo guardado se conserva, y esta versión empieza de nuevo.",
    "not-saved": "Puedes jugar, pero este navegador no puede guardar la partida.",
    screen: "No se pudo cargar. Revisa la conexión y recarga la página.",
    language: "No se pudo cargar ese idioma. Revisa la conexión y recarga la página.",
    engine: "Roboto no pudo despertarse.",
    link: (ignored) => `Se ignoró esta parte del enlace: ${ignored}`,
    game: (move, text, cause) =>
      `No se puede abrir la partida del enlace. ${move > 0 ? `La jugada ${move}` : "La partida"}${text && ` (${text})`} ${cause}.`,
    faults: {
      "too-long": "es demasiado larga",
      "bad-board": "no empieza con un tablero en el que se pueda jugar",
      "not-a-move": "no es una casilla",
      "off-board": "está fuera del tablero",
      "cell-taken": "cae en una casilla ocupada",
      "game-over": "llega después del final",
      "no-pass": "pasa el turno, y en este juego no se puede",
      "wrong-board": "no está en el tablero pequeño que tocaba",
      "closed-board": "está en un tablero pequeño cerrado",
      "no-moves": "no tiene jugadas",
    },
  },
};
