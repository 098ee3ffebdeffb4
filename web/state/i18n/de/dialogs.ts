// Model-translated.

import type * as en from "../en/dialogs";
import { common } from "./common";

export const dialogs: typeof en.dialogs = {
  board: {
    firstPlayerWins: "Wer anfängt, kann den Sieg erzwingen",
    custom: "Eigenes",
    width: "Spalten",
    height: "Zeilen",
    line: "In einer Reihe",
    fewer: (what) => `${what}: eins weniger`,
    more: (what) => `${what}: eins mehr`,
    limits:
      "Wähle 3 bis 20 Spalten und Zeilen und eine Reihe von 3 bis 6, die auf das Brett passt.",
  },

  games: {
    about: {
      vanishing: "Nur drei Zeichen bleiben",
      reverse: "Drei in einer Reihe verliert",
      ultimate: "Neun Bretter in einem",
    },
    details: {
      vanishing:
        "Drei in einer Reihe gewinnt, aber das blasse Zeichen geht vorher und zählt nicht. Du kannst nicht darauf setzen. Nach 100 Zügen ist es unentschieden.",
      reverse: "Mach deine Reihen nicht voll. Ein volles Brett ohne Reihe ist unentschieden.",
      ultimate:
        "Drei in einer Reihe gewinnt ein kleines Brett. Ein gewonnenes oder volles Brett ist zu. Wer dorthin geschickt wird, darf ein offenes wählen. Sind alle zu, gewinnt, wer mehr Bretter hat.",
    },
    levelAbout: {
      playmate: "Will, dass du gewinnst",
      beginner: "Schaut kaum aufs Brett",
      easy: "Übersieht viel",
      medium: "Denkt ein bisschen voraus",
      hard: "Denkt weiter, tappt aber in Fallen",
      master: "Gibt sein Bestes",
    },
    showAgain: "Noch mal zeigen",
  },

  players: {
    saveName: "Namen speichern",
    forgetName: "Namen löschen",
    restoreName: "Namen zurückholen",
    nameEmpty: "Schreib zuerst einen Namen.",
    nameLong: (most) => `Das ist etwas lang. Nimm höchstens ${most} Zeichen.`,
    character: "Figur",
  },

  score: {
    question:
      "Jede Stufe und jedes Spiel hat einen eigenen Spielstand. Diesen bei null anfangen, mit leerem Brett? „Zug zurück“ holt beides wieder.",
    reset: "Auf null",
    keep: "Weiterspielen",
  },

  settings: {
    presets: "Schnellstart",
    game: "Spiel",
    levelAbout: {
      playmate: "Will, dass du gewinnst",
      beginner: "Setzt einfach irgendwo",
      easy: "Vergisst manchmal zu blocken",
      medium: "Vergisst nie, zu gewinnen oder zu blocken",
      hard: "Stellt Fallen, tappt aber auch hinein",
      master: "Gibt sein Bestes",
    },
    mark: "Mein Zeichen",
    marks: { x: "X", o: "O", random: "Zufall" },
    first: "Wer fängt an?",
    firsts: { me: "Ich", them: "Gegner", alternate: "Im Wechsel", coin: "Münze", x: "Immer X" },
    fromNextGame: "Das Zeichen und wer anfängt gelten ab dem nächsten Spiel.",
    clock: "Zeit pro Zug",
    off: "Aus",
    next: "Nächstes Spiel",
    nexts: { tap: "Nach Tippen", auto: "Von selbst" },
    look: "Aussehen und Ton",
    theme: "Design",
    themes: {
      pastel: "Pastell",
      notepad: "Heft",
      blossom: "Blüten",
      garden: "Garten",
      night: "Nacht",
    },
    pieces: "Figuren als Zeichen",
    moveNumbers: "Nummern der Züge im Rückblick",
    rowOneAtBottom: "Zeile 1 unten auf großen Brettern",
    speech: "Vorlesen",
    languageChoice: "Sprache",
    scores: "Spielstände",
    clearScores: "Spielstände löschen",
    clearQuestion:
      "Die Spielstände aller Stufen und Spiele auf null setzen? Spiele und Sterne bleiben.",
    clearYes: "Ja, löschen",
    clearNo: "Behalten",
    cleared: "Die Spielstände sind gelöscht.",
  },

  help: {
    title: "So geht’s",
    turns: "Wechselt euch ab. Tippe auf ein leeres Feld, um dein Zeichen zu setzen.",
    turnsByTwoTaps:
      "Wechselt euch ab. Tippe zum Zielen auf ein leeres Feld und zum Setzen noch mal.",
    goal: (line) => `Wer zuerst ${common.board.inARow(line)} hat, gewinnt.`,
    longer: "Eine längere Reihe gewinnt auch.",
    across: "Quer",
    down: "Runter",
    slanting: "Schräg",
    draw: "Schafft niemand eine Reihe, ist es unentschieden.",
    keys: "Auf der Tastatur wählst du mit den Pfeilen und setzt mit Enter oder der Leertaste.",
    screen: {
      title: "Auf dem Bildschirm",
      cards: "Die leuchtende Karte ist dran. Tippe auf deine, um sie zu ändern.",
      score: "Der Spielstand: Siege auf den Karten, Unentschieden (Remis) in der Mitte.",
      clock: "Ist die Zeit um, ist der andere dran.",
      randomMove: "Ist die Zeit um, setzt der Zufall für dich.",
      hint: "„Tipp“ zeigt dir ein Feld zum Setzen.",
      undo: "„Zug zurück“ nimmt deinen Zug zurück.",
    },
    grownUps: "Für Erwachsene",
    tips: [
      "Zum Vorlesen braucht das Gerät eine Stimme für diese Sprache. Fehlt sie oder bleibt sie stumm, installiere das Sprachpaket in den Einstellungen des Geräts.",
      "Kein Ton auf dem iPhone oder iPad? Schalte den Stummschalter oder den Stummmodus aus.",
      "Safari kann Sterne und Spielstände nach einer Woche ohne Besuch löschen. Damit sie bleiben, wähle „Teilen“, dann „Zum Home-Bildschirm“, und spiele von dort.",
    ],
    licences: "Lizenzen",
  },

  share: {
    link: "Link",
    code: "QR-Code des Links",
    onlyHere:
      "Diese Adresse geht nur auf diesem Computer. Für andere Geräte starte das Spiel mit --host 0.0.0.0 und öffne die Adresse, die es ausgibt.",
    copy: "Kopieren",
    copied: "Der Link ist kopiert.",
    copyByHand: "Der Link ist markiert. Kopiere ihn mit dem Menü deines Geräts.",
  },
};
