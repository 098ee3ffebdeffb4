// Model-translated.

import type * as en from "../en/children";

export const littleOnes: typeof en.littleOnes = {
  who: "¿Quién juega?",
  locked: "Los ajustes están bloqueados. Para salir, mantén pulsado «Adultos» tres segundos.",
  unlocked: "Ya no hay bloqueo. Para ponerlo otra vez, elige «Peques».",
  grownUps: "Adultos",
  hold: "Mantén 3 segundos",
  keepHolding: "No sueltes…",
  password: "abrir",
  typePassword: (word) => `Si eres adulto y no puedes mantener el botón, escribe «${word}»`,
};

export const journey: typeof en.journey = {
  lands: { meadow: "Pradera", forest: "Bosque", sea: "Mar", sky: "Cielo", space: "Espacio" },
  beat: (level) => `Gana al nivel ${level}`,
  holdMaster: "El reto del Maestro",
  winOn: (board) => `Gana en ${board}`,
  winAt: (game) => `Gana en ${game}`,
  goals: {
    win: "¡Gana esta partida y la pegatina es tuya!",
    row: (row) => `¡Haz ${row} y gana la pegatina!`,
    draw: "¡Empata con el Maestro y gana la pegatina!",
  },
  done: "hecho",
  more: "Más",
  book: "Álbum",
  collected: (count, all) => `${count} de ${all} pegatinas`,
  bookOf: (name) => `Pegatinas de ${name}`,
  missing: (step) => `Aún por ganar: ${step}`,
  newSticker: (name) => `¡Nueva pegatina: ${name}!`,
  stickerIsYours: (name) => `¡La pegatina es tuya: ${name}!`,
  endless: "Acertijos sin fin",
  rung: (rung, rungs) => `Dificultad ${rung} de ${rungs}`,
  stickers: {
    row: "Mariquita",
    "beat-playmate": "Conejo",
    win: "Abeja",
    "beat-beginner": "Mariposa",
    block: "Caracol",
    "beat-easy": "Erizo",
    fork: "Hongo",
    "beat-medium": "Ardilla",
    "block-fork": "Mapache",
    "beat-hard": "Ciervo",
    opening: "Pez",
    draw: "Tortuga",
    "draw-master": "Ballena",
    "open-row": "Cangrejo",
    "win-6x6": "Pulpo",
    "block-open-row": "Globo",
    "win-9x9": "Cometa",
    "forced-win": "Helicóptero",
    "win-15x15": "Arcoíris",
    vanishing: "Avión",
    "win-vanishing": "Cohete",
    reverse: "Planeta",
    "win-reverse": "Marciano",
    ultimate: "Estrella fugaz",
    "win-ultimate": "Ovni",
  },
};

export const nextChild: typeof en.nextChild = {
  title: "Siguiente peque",
  question:
    "¿Borrar los nombres, marcadores, estrellas y pegatinas de este dispositivo? Puedes deshacerlo hasta que el siguiente peque gane algo.",
  clear: "Sí, borrar",
  keep: "No borrar",
  cleared: "Borrado. El siguiente peque puede empezar.",
  undo: "Deshacer Siguiente peque",
  restored: "Los nombres, marcadores, estrellas y pegatinas están de vuelta.",
};
