// Model-translated.

import type * as en from "../en/analysis";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("es");

export const analysis: typeof en.analysis = {
  title: "Análisis",
  board: "Tablero de análisis",
  empty: "Toca una casilla para probar una jugada.",
  setUpStart: "Estas fichas ya estaban colocadas.",
  turn: (name) => (name ? `Una prueba. Le toca a ${name}.` : "Una prueba. Te toca."),
  passed: (name) => (name ? `${name} pasó.` : "Pasaste."),
  disproofs: {
    "lost-earlier": "Demostrado: esta posición ya estaba perdida. El error fue antes.",
    "still-wins": "Demostrado: esta jugada sí gana.",
  },
  lostFromSetUp: (name) =>
    `Esta posición ya estaba perdida. ${name ? `${name} podía` : "Podías"} aguantar más.`,
  noWayOut: (name) =>
    `Esta posición ya estaba perdida. ${name ? `${name} no tenía` : "No tenías"} salida.`,

  why: "¿Por qué?",
  provedWin: (name) => `Demostrado: así ${name ? `gana ${name}` : "ganas tú"}.`,
  provedDraw: "Demostrado: es un empate.",
  likelyLine: "Puede seguir así. (Es una estimación).",
  backToGame: "Volver a la partida",
  backToStart: "Volver al inicio",

  bestFor: (name) => `Lo mejor para ${name ?? "ti"}`,
  insteadOf: (move) => `En vez de ${move}`,
  gameOver: "La partida terminó.",
  depth: (plies) => `profundidad ${plies}`,
  proved: "demostrado",
  deeper: "Mirar más",
  rank: (rank) => ["mejor jugada", "segunda mejor", "tercera mejor"][rank] ?? "",
  chance: (percent) => `${percent} %`,
  draws: "empate",
  wins: (marks, isShortest) =>
    marks === undefined ? "gana" : `gana en ${isShortest ? "" : "máx. "}${marks}`,
  loses: (marks, isShortest) =>
    marks ? `pierde en ${isShortest ? "" : "máx. "}${marks}` : "pierde",
  chanceOf: (name, percent) => `${name ?? "Tú"}: ${percent} %`,

  moves: "Jugadas",
  tries: "Pruebas",
  pass: "pasa",
  mistake: "error",
  doubtful: "quizá un error",

  playFromHere: "Jugar desde aquí",
  passTurn: "Pasar el turno",
  reviewTry: "Repasar esta prueba",
  newBoard: "Nuevo tablero",
  zoomIn: "Acercar",
  zoomOut: "Alejar",

  setUp: "Colocar",
  setUpPrompt: "Toca una casilla para poner o quitar una ficha.",
  place: "Poner",
  mover: "Le toca a",
  clear: "Vaciar",
  done: "Listo",

  shareTry: "Compartir esta prueba",
  movesAsText: "Jugadas como texto",
  text: {
    copy: "Copiar texto",
    copied: "Jugadas copiadas.",
    copyByHand: "Las jugadas están seleccionadas. Cópialas con el menú de tu dispositivo.",
  },
  saveSgf: "Guardar como SGF",
};

export const records: typeof en.records = {
  open: "Abrir",
  openTitle: "Abrir una partida",
  openAbout:
    "Pega aquí una partida o una posición, o suelta un archivo: una lista de jugadas, SGF, PSQ, offsets de Gomocup, fichas escritas en cuadrícula o un enlace.",
  text: "Partida o posición",
  openText: "Abrir esto",
  chooseFile: "Elegir un archivo",
  reading: "Leyendo…",

  game: "Partida",
  gameOf: (game, all) => `${number(game)} de ${number(all)}`,
  moveCount: (moves) => plural(moves, { one: "# jugada", other: "# jugadas" }),
  previousGame: "Partida anterior",
  nextGame: "Partida siguiente",
  guessedBoard: "El registro no indica el tablero. Leerlo en",
  otherRules: "Se jugó con otras reglas, como las del renju. La juzgamos como estilo libre.",
  droppedMoves: (moves) =>
    `En estilo libre termina antes, así que ${plural(moves, { one: "se omite su última jugada", other: "se omiten sus # últimas jugadas" })}.`,
  unlisted: (games) =>
    `El archivo tiene ${plural(games, { one: "# más, que no aparece", other: "# más, que no aparecen" })} en la lista.`,
  skipped: (games, first) =>
    `${plural(games, { one: "No se pudo leer un registro", other: "No se pudieron leer # registros" })}. ${first}`,

  cannotOpen: (cause) => `No se puede abrir. ${cause}`,
  tooLarge: (megabytes) => `Supera el límite de ${megabytes} MB.`,
  isImage: "Es una imagen, y solo se puede leer texto.",
  unreadable: "No se pudo leer el archivo.",
  atLine: (line, cause) => `Línea ${number(line)}: ${cause}`,
  badMove: (move, text, cause) => `la jugada ${move} (${text}) ${cause}.`,
  badBoard: (text) =>
    `${text} no es un tablero completo en el que se pueda jugar. Escribe uno primero, como 5x5/4 para cuatro en raya, de 3x3 a 20x20.`,
  faults: {
    "no-record": () => "No contiene ninguna partida ni posición.",
    "too-many-moves": ({ limit = 0 }) =>
      `una partida puede tener como máximo ${number(limit)} jugadas.`,
    "wrong-move-number": ({ text }) =>
      `el número de jugada ${text} no encaja con las jugadas anteriores.`,
    "unclear-continuation": () =>
      "estas jugadas pueden continuar la línea de arriba o ser otra partida. Une las líneas o pon un tablero antes de las jugadas.",
    "odd-offsets": () => "los offsets van en pares de columna y fila, pero sobra uno.",
    "offsets-need-board": () => "los offsets necesitan un tablero.",
    "uneven-picture": () =>
      "las filas de este dibujo no forman un tablero. Todas deben tener el mismo número de casillas.",
    "impossible-marks": () =>
      "ninguna partida puede llegar a estas fichas. Una línea completa la habría terminado antes.",
    "no-set-up": () =>
      "en este juego las fichas solas no son una posición. Hacen falta las jugadas.",
    "bad-psq-line": ({ text }) =>
      `«${text}» aparece entre las jugadas, que son columna, fila y tiempo.`,
    "bad-sgf": ({ text }) => `«${text}» no es SGF.`,
    "unclosed-sgf": () =>
      "falta cerrar un paréntesis o un corchete. Quizá el archivo esté cortado.",
    "sgf-too-deep": ({ limit = 0 }) =>
      `las variantes pueden anidarse como máximo ${number(limit)} niveles.`,
    "sgf-of-other-game": ({ text }) => `es otro juego (${text}).`,
    "late-set-up": () => "solo se pueden colocar fichas antes de la primera jugada.",
  },
  impossibleSetUp:
    "Ninguna partida llega a estas fichas. Una línea completa la habría terminado antes.",

  myGames: "Mis partidas",
  noGames: (most) => `Aún no terminó ninguna partida. Aquí se guardarán las ${most} últimas.`,
  notSaved:
    "Este navegador no pudo guardar las últimas partidas. Se quedan hasta que cierres la página.",
  notDeleted: "Este navegador no pudo cambiar la lista.",
  against: (level) => `Roboto, ${level}`,
  results: { won: "Ganaste", lost: "Perdiste", drawn: "Empate" },
  wonBy: (mark) => `Ganó ${mark}`,
  remove: "Borrar",
  removed: "Borrada.",
};
