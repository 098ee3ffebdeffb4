// Model-translated.

import type * as en from "../en/lab";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("de");

export const lab: typeof en.lab = {
  title: "So denkt Roboto",
  solved:
    "Tic Tac Toe ist gelöst: Macht niemand einen Fehler, endet es immer unentschieden. Ein Computer kann jedes Spiel durchprobieren.",
  show: "Zeigen",
  parts: { code: "Worte und Code", rules: "Regeln", tree: "Der Baum" },
  order: "Roboto folgt der ersten Regel, die passt.",
  rules: {
    "hold-back": {
      name: "Abwarten",
      about: "Ich könnte meine Reihe voll machen, setze aber woanders.",
    },
    "leave-open": { name: "Offen lassen", about: "Ich sehe deine Reihe und lasse sie dir." },
    "make-room": {
      name: "Platz machen",
      about: "Ich setze so, dass du die meisten Chancen auf den Sieg hast.",
    },
    "no-choice": { name: "Keine Wahl", about: "Bleibt nichts anderes, nehme ich, was da ist." },
    any: { name: "Irgendwo", about: "Ich nehme zufällig ein leeres Feld." },
    win: { name: "Gewinnen", about: "Kann ich eine Reihe voll machen, tue ich es." },
    "sometimes-block": {
      name: "Vielleicht blocken",
      about: "Ich sehe deine Reihe nur in der Hälfte der Fälle.",
    },
    block: {
      name: "Blocken",
      about: "Könntest du eine Reihe voll machen, stelle ich mich in den Weg.",
    },
    fork: { name: "Gabel", about: "Ich baue zwei Wege zum Sieg auf einmal." },
    centre: { name: "Mitte", about: "Die Mitte liegt in vier Reihen, also nehme ich sie." },
    corner: { name: "Ecke", about: "Eine Ecke liegt in drei Reihen." },
    edge: { name: "Rand", about: "Nur der Rand ist noch übrig." },
    "fastest-win": {
      name: "Schnell gewinnen",
      about: "Ich zähle die Züge bis zu jedem Sieg und nehme den schnellsten.",
    },
    "never-lose": {
      name: "Nie verlieren",
      about: "Ich lasse jedes Feld weg, mit dem ich verlieren könnte.",
    },
    trap: {
      name: "Falle stellen",
      about: "Von den sicheren Feldern nehme ich eins, bei dem du patzen kannst.",
    },
  },
  seen: "Jetzt sehe ich sie.",
  overlooked: "Jetzt übersehe ich sie.",
  bigBoards: {
    playmate: "Auf großen Brettern setzt er nah bei den Zeichen, ohne deine Reihen zu stören.",
    beginner: "Auf großen Brettern setzt er irgendwo nah bei den Zeichen.",
    easy: "Auf großen Brettern macht er es genauso, nah bei den Zeichen.",
    medium: "Auf großen Brettern baut er auch Reihen und bemerkt die meisten offenen.",
    hard: "Auf großen Brettern denkt er ein paar Züge voraus.",
    master: "Auf großen Brettern sucht er eine Sekunde lang und beweist, was er kann.",
  },

  steps: {
    board: {
      name: "Das Brett",
      about: "Das Brett ist eine Liste. In jedem Feld steht X, O oder nichts.",
    },
    tap: {
      name: "Das Tippen",
      about: "Die Seite findet die Nummer des Feldes unter deinem Finger.",
    },
    check: { name: "Ist es frei?", about: "Ein besetztes Feld wird abgelehnt." },
    turn: {
      name: "Wer ist dran?",
      about: "Zähle die Züge. Ist die Zahl gerade, ist dran, wer angefangen hat.",
    },
    place: { name: "Zeichen setzen", about: "Das Zeichen kommt bei dieser Nummer in die Liste." },
    row: {
      name: "Drei in einer Reihe?",
      about: "Zähle von diesem Feld aus die gleichen Zeichen, in jeder Richtung.",
    },
    full: {
      name: "Unentschieden?",
      about: "Ohne Reihe und ohne leeres Feld ist es unentschieden.",
    },
    draw: { name: "Zeichen malen", about: "X sind zwei Striche mit dem Stift, O ist einer." },
  },
  everyMove: "Bei jedem Zug",
  robotosRules: (level) => `So wählt die Stufe ${level}`,
  codeOf: (step) => `Der Code von „${step}“`,
  ran: "lief",
  didNotFit: "passte nicht",
  decided: "entschied",
  invitation: "Mach einen Zug und schau, welche Schritte laufen.",
  refused: "Das Feld ist besetzt, also stoppte der Zug bei „Ist es frei?“.",
  passed: "Dein Zug hat alle Schritte geschafft.",
  chose: (rule) => `Roboto wählte nach der Regel „${rule}“.`,
  youWon: "„Drei in einer Reihe?“ sagt ja. Du gewinnst!",
  robotoWon: "Drei in einer Reihe!",
  drawn: "Das Brett ist voll: unentschieden.",

  games: (count) => plural(count, { one: "# Spiel", other: "# Spiele" }),
  results: (x, draws, o) =>
    `X gewinnt ${number(x)}, O gewinnt ${number(o)}, und ${plural(draws, { one: "# endet", other: "# enden" })} unentschieden.`,
  value: (winner) => (winner ? `${winner} gewinnt` : "Remis"),
  picks: (mover, winner) =>
    winner === mover
      ? `${mover} hat einen Zug, der gewinnt, also wandert dieser Wert nach oben.`
      : winner
        ? `Jeder Zug von ${mover} verliert, also wandert der Sieg von ${winner} nach oben.`
        : `${mover} schafft höchstens ein Unentschieden, also wandert dieser Wert nach oben.`,
  leaf: "Hier endet das Spiel. Sein Ergebnis ist der Wert, der nach oben wandert.",
  goDown:
    "Tippe auf ein Brett, um tiefer zu gehen. Dabei steht das Ergebnis, wenn beide perfekt spielen.",
  wayUp: "Der Weg nach oben",
  start: "Das leere Brett",
  best: "am besten",
  fromMyGame: "Mit meinem Spiel anfangen",
};
