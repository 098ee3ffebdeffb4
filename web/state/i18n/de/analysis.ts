// Model-translated.

import type * as en from "../en/analysis";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("de");

export const analysis: typeof en.analysis = {
  title: "Analyse",
  board: "Analysebrett",
  empty: "Tippe auf ein Feld und probiere einen Zug.",
  setUpStart: "Diese Zeichen wurden aufgebaut.",
  turn: (name) => `Ein Versuch. ${name ? `${name} ist` : "Du bist"} dran.`,
  passed: (name) => `${name ? `${name} hat` : "Du hast"} ausgesetzt.`,
  disproofs: {
    "lost-earlier": "Bewiesen: Diese Stellung war schon verloren. Der Fehler kam früher.",
    "still-wins": "Bewiesen: Dieser Zug gewinnt doch.",
  },
  lostFromSetUp: (name) =>
    `Diese Stellung war schon verloren. ${name ? `${name} hätte` : "Du hättest"} länger durchhalten können.`,
  noWayOut: (name) =>
    `Diese Stellung war schon verloren. ${name ? `${name} hatte` : "Du hattest"} keinen Ausweg.`,

  why: "Warum?",
  provedWin: (name) => `Bewiesen: So ${name ? `gewinnt ${name}` : "gewinnst du"}.`,
  provedDraw: "Bewiesen: Das ist unentschieden.",
  likelyLine: "So könnte es weitergehen. (Geschätzt.)",
  backToGame: "Zurück zum Spiel",
  backToStart: "Zurück zum Anfang",

  bestFor: (name) => `Am besten für ${name ?? "dich"}`,
  insteadOf: (move) => `Statt ${move}`,
  gameOver: "Das Spiel ist vorbei.",
  depth: (plies) => `Tiefe ${plies}`,
  proved: "bewiesen",
  deeper: "Tiefer suchen",
  rank: (rank) => ["bester Zug", "zweitbester Zug", "drittbester Zug"][rank] ?? "",
  chance: (percent) => `${percent} %`,
  draws: "remis",
  wins: (marks, isShortest) =>
    marks === undefined ? "gewinnt" : `gewinnt in ${isShortest ? "" : "max. "}${marks}`,
  loses: (marks, isShortest) =>
    marks ? `verliert in ${isShortest ? "" : "max. "}${marks}` : "verliert",
  chanceOf: (name, percent) => `${name ?? "Du"}: ${percent} %`,

  moves: "Züge",
  tries: "Versuche",
  pass: "setzt aus",
  mistake: "Fehler",
  doubtful: "vielleicht ein Fehler",

  playFromHere: "Ab hier spielen",
  passTurn: "Aussetzen",
  reviewTry: "Versuch prüfen",
  newBoard: "Neues Brett",
  zoomIn: "Größer",
  zoomOut: "Kleiner",

  setUp: "Aufbauen",
  setUpPrompt: "Tippe auf ein Feld, um ein Zeichen zu setzen oder zu löschen.",
  place: "Setzen",
  mover: "Am Zug",
  clear: "Leeren",
  done: "Fertig",

  shareTry: "Diesen Versuch teilen",
  movesAsText: "Züge als Text",
  text: {
    copy: "Text kopieren",
    copied: "Die Züge sind kopiert.",
    copyByHand: "Die Züge sind markiert. Kopiere sie mit dem Menü deines Geräts.",
  },
  saveSgf: "Als SGF speichern",
};

export const records: typeof en.records = {
  open: "Öffnen",
  openTitle: "Ein Spiel öffnen",
  openAbout:
    "Füge hier ein Spiel oder eine Stellung ein oder zieh eine Datei her: eine Zugliste, SGF, PSQ, Gomocup-Offsets, Zeichen als Gitter oder einen Link.",
  text: "Spiel oder Stellung",
  openText: "Text öffnen",
  chooseFile: "Datei wählen",
  reading: "Lese …",

  game: "Spiel",
  gameOf: (game, all) => `${number(game)} von ${number(all)}`,
  moveCount: (moves) => plural(moves, { one: "# Zug", other: "# Züge" }),
  previousGame: "Voriges Spiel",
  nextGame: "Nächstes Spiel",
  guessedBoard: "Der Eintrag nennt kein Brett. Lies ihn auf",
  otherRules: "Es wurde nach anderen Regeln gespielt, etwa Renju. Wir bewerten es als Freestyle.",
  droppedMoves: (moves) =>
    `Als Freestyle endet es früher, darum ${plural(moves, { one: "fehlt der letzte Zug", other: "fehlen die letzten # Züge" })}.`,
  unlisted: (games) =>
    `Die Datei hat ${plural(games, { one: "ein weiteres Spiel, das nicht in der Liste steht", other: "# weitere Spiele, die nicht in der Liste stehen" })}.`,
  skipped: (games, first) =>
    `${plural(games, { one: "Ein Eintrag konnte", other: "# Einträge konnten" })} nicht gelesen werden. ${first}`,

  cannotOpen: (cause) => `Das lässt sich nicht öffnen. ${cause}`,
  tooLarge: (megabytes) => `Es ist größer als die erlaubten ${megabytes} MB.`,
  isImage: "Es ist ein Bild, und nur Text kann gelesen werden.",
  unreadable: "Die Datei konnte nicht gelesen werden.",
  atLine: (line, cause) => `Zeile ${number(line)}: ${cause}`,
  badMove: (move, text, cause) => `Zug ${move} (${text}) ${cause}.`,
  badBoard: (text) =>
    `${text} ist kein ganzes, spielbares Brett. Schreib zuerst eins, etwa 5x5/4 für vier in einer Reihe, von 3x3 bis 20x20.`,
  faults: {
    "no-record": () => "Darin steht kein Spiel und keine Stellung.",
    "too-many-moves": ({ limit = 0 }) => `Ein Spiel darf höchstens ${number(limit)} Züge haben.`,
    "wrong-move-number": ({ text }) => `Die Zugnummer ${text} passt nicht zu den Zügen davor.`,
    "unclear-continuation": () =>
      "Diese Züge können die Zeile darüber fortsetzen oder ein eigenes Spiel sein. Verbinde die Zeilen oder schreib ein Brett vor die Züge.",
    "odd-offsets": () => "Offsets sind Paare aus Spalte und Zeile, aber eine Zahl bleibt übrig.",
    "offsets-need-board": () => "Offsets brauchen ein Brett.",
    "uneven-picture": () =>
      "Die Zeilen dieses Bildes ergeben kein Brett. Jede braucht gleich viele Felder.",
    "impossible-marks": () =>
      "Kein Spiel kommt zu diesen Zeichen. Eine volle Reihe hätte es früher beendet.",
    "no-set-up": () => "In diesem Spiel sind Zeichen allein keine Stellung. Es braucht die Züge.",
    "bad-psq-line": ({ text }) =>
      `„${text}“ steht zwischen den Zügen, die aus Spalte, Zeile und Zeit bestehen.`,
    "bad-sgf": ({ text }) => `„${text}“ ist kein SGF.`,
    "unclosed-sgf": () =>
      "Eine Klammer ist nicht geschlossen. Vielleicht ist die Datei abgeschnitten.",
    "sgf-too-deep": ({ limit = 0 }) =>
      `Varianten dürfen höchstens ${number(limit)} Ebenen tief sein.`,
    "sgf-of-other-game": ({ text }) => `Das ist ein anderes Spiel (${text}).`,
    "late-set-up": () => "Zeichen lassen sich nur vor dem ersten Zug aufbauen.",
  },
  impossibleSetUp: "Kein Spiel kommt zu diesen Zeichen. Eine volle Reihe hätte es früher beendet.",

  myGames: "Meine Spiele",
  noGames: (most) => `Noch ist kein Spiel zu Ende. Die letzten ${most} werden hier aufgehoben.`,
  notSaved:
    "Dieser Browser konnte die letzten Spiele nicht speichern. Sie bleiben, bis die Seite geschlossen wird.",
  notDeleted: "Dieser Browser konnte die Liste nicht ändern.",
  against: (level) => `Roboto, ${level}`,
  results: { won: "Gewonnen", lost: "Verloren", drawn: "Unentschieden" },
  wonBy: (mark) => `${mark} hat gewonnen`,
  remove: "Löschen",
  removed: "Gelöscht.",
};
