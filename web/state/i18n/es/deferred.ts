// Model-translated.

import type * as en from "../en/deferred";

/** Each follows "tablero". */
const PLACES = [
  ...["de arriba a la izquierda", "de arriba en el centro", "de arriba a la derecha"],
  ...["del medio a la izquierda", "del centro", "del medio a la derecha"],
  ...["de abajo a la izquierda", "de abajo en el centro", "de abajo a la derecha"],
];

export const smallBoards: typeof en.smallBoards = {
  playIn: (place) => `Juega en el tablero ${PLACES[place]}.`,
  playAnywhere: "Juega en cualquier tablero abierto.",
  closed: "Ese tablero está cerrado.",
  within: (place) => `tablero ${PLACES[place]}`,
  wonBy: (mark) => `ganado por ${mark}`,
  inPlay: "en juego",
  sendsTo: (place) => `manda al tablero ${PLACES[place]}`,
  sendsAnywhere: "deja elegir tablero",
  taken: (place) => `Eso gana el tablero ${PLACES[place]}.`,
};

export const otherGames: typeof en.otherGames = {
  rules: {
    vanishing: "Tienes tres fichas. Cuando pones la cuarta, la más antigua desaparece.",
    reverse: "Quien hace tres en raya pierde.",
    ultimate:
      "Tu casilla manda al rival al tablero que está en ese mismo lugar. Gana tres tableros en raya.",
  },
  madeRow: "Tres en raya pierde.",
  moreBoards: "Más tableros ganados.",
  moveLimit: "100 jugadas.",
};

export const coach: typeof en.coach = {
  looking: "Déjame ver…",
  hints: {
    win: "¡Aquí completas tu línea!",
    block: "¡Bloquea aquí, o te ganan!",
    fork: "¡Aquí tienes dos formas de ganar!",
    "forced-win": "¡Juega aquí y puedes ganar seguro!",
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
    mirror: "¡Copia su jugada en el lado opuesto!",
    "only-draw": "Solo esta casilla es segura. Con otra te pueden ganar.",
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
};

export const linkFaults: typeof en.linkFaults = {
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
};
