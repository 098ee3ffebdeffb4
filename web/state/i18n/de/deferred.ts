// Model-translated.

import type * as en from "../en/deferred";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("de");

/** Each follows "Brett". */
const PLACES = [
  ...["oben links", "oben in der Mitte", "oben rechts"],
  ...["links in der Mitte", "in der Mitte", "rechts in der Mitte"],
  ...["unten links", "unten in der Mitte", "unten rechts"],
];

export const smallBoards: typeof en.smallBoards = {
  playIn: (place) => `Spiel auf dem Brett ${PLACES[place]}.`,
  playAnywhere: "Such dir ein offenes Brett aus.",
  closed: "Dieses Brett ist zu.",
  within: (place) => `Brett ${PLACES[place]}`,
  wonBy: (mark) => `von ${mark} gewonnen`,
  inPlay: "im Spiel",
  sendsTo: (place) => `schickt auf das Brett ${PLACES[place]}`,
  sendsAnywhere: "lässt freie Wahl",
  taken: (place) => `Das gewinnt das Brett ${PLACES[place]}.`,
};

export const otherGames: typeof en.otherGames = {
  rules: {
    vanishing: "Du behältst drei Zeichen. Setzt du ein viertes, verschwindet dein ältestes.",
    reverse: "Wer drei in einer Reihe hat, verliert.",
    ultimate:
      "Dein Feld schickt den Gegner auf das passende Brett. Gewinne drei Bretter in einer Reihe.",
  },
  madeRow: "Drei in einer Reihe verliert.",
  moreBoards: "Mehr Bretter gewonnen.",
  moveLimit: "100 Züge.",
};

export const coach: typeof en.coach = {
  looking: "Mal sehen …",
  hints: {
    win: "Hier machst du deine Reihe voll!",
    block: "Blocke hier, sonst gewinnt dein Gegner!",
    fork: "Hier bekommst du zwei Wege zum Sieg!",
    "forced-win": "Setz hier, dann kannst du sicher gewinnen!",
    "block-fork": "Hier bekäme dein Gegner zwei Wege zum Sieg. Stopp ihn!",
    threat: "Setz hier, dann muss dein Gegner blocken.",
    good: "Das ist ein gutes Feld.",
    "guess-block-fork": "Ich glaube, hier. Da bekäme dein Gegner zwei Wege zum Sieg.",
    "guess-threat": "Ich glaube, hier. Dann muss dein Gegner blocken.",
    guess: "Ich bin nicht sicher. Ich glaube, hier.",
    "two-threats": "Dein Gegner hat zwei Wege zum Sieg. Du kannst nur einen blocken.",
    "late-block": "Blocke hier. Aber dein Gegner kann trotzdem gewinnen.",
    "fork-coming": "Auch danach kann dein Gegner zwei Wege zum Sieg bekommen.",
    resist: "Dein Gegner kann sicher gewinnen. So hältst du am längsten durch.",
    lost: "Dein Gegner kann sicher gewinnen, egal wo du setzt.",
    "avoid-row": "Dieses Feld ist sicher. Mach deine Reihe nicht voll!",
    mirror: "Mach den Zug auf der anderen Seite nach!",
    "only-draw": "Nur dieses Feld ist sicher. Sonst kannst du verlieren.",
    squeeze: "Setz hier, dann muss dein Gegner eine Reihe voll machen!",
    "blocker-vanishes": "Setz hier! Das fremde Zeichen in dieser Reihe verschwindet gleich.",
    "row-vanishes": "Du musst nicht blocken: Die fremde Reihe verliert gleich ein Zeichen.",
    "win-game": "Hier gewinnst du das ganze Spiel!",
    "guess-take-board": "Ich glaube, hier. Das gewinnt dieses kleine Brett.",
    "guess-save-board": "Ich glaube, hier. Das blockt die fremde Reihe auf diesem Brett.",
    "guess-safe-send": "Ich glaube, hier. Dein Gegner kann im nächsten Zug kein Brett gewinnen.",
  },
  showOutcomes: "Ergebnisse zeigen",
  values: { win: "Sieg", draw: "unentschieden", loss: "Niederlage", unknown: "nur geschätzt" },
  valueIn: (value, moves) => `${value} in ${plural(moves, { one: "# Zug", other: "# Zügen" })}`,
  guesses: {
    good: "geschätzt: eins der besten",
    even: "geschätzt: mittel",
    bad: "geschätzt: schwach",
  },
  outcomeNumber: "Eine Zahl sagt, wie viele Züge der Sieger noch braucht.",
};

export const linkFaults: typeof en.linkFaults = {
  link: (ignored) => `Dieser Teil des Links wurde ignoriert: ${ignored}`,
  game: (move, text, cause) =>
    `Das Spiel im Link lässt sich nicht öffnen. ${move > 0 ? `Zug ${move}` : "Es"}${text && ` (${text})`} ${cause}.`,
  faults: {
    "too-long": "ist viel zu lang",
    "bad-board": "beginnt nicht mit einem spielbaren Brett",
    "not-a-move": "ist kein Feld",
    "off-board": "liegt außerhalb des Bretts",
    "cell-taken": "liegt auf einem besetzten Feld",
    "game-over": "kommt nach dem Ende",
    "no-pass": "setzt aus, was es in diesem Spiel nicht gibt",
    "wrong-board": "liegt nicht auf dem kleinen Brett, das dran war",
    "closed-board": "liegt auf einem kleinen Brett, das zu ist",
    "no-moves": "hat keine Züge",
  },
};
