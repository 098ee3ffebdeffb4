// Model-translated.

import type * as en from "../en/coach-screens";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("de");

const has = (name: string | null): string => (name ? `${name} hat` : "Du hast");
const had = (name: string | null): string => (name ? `${name} hatte` : "Du hattest");
const wouldHave = (name: string | null): string => (name ? `${name} hätte` : "Du hättest");
/** The verb comes first, after a word such as "Vielleicht". */
const hadInverted = (name: string | null): string => (name ? `hatte ${name}` : "hattest du");

export const review: typeof en.review = {
  step: (step, last) => `Zug ${step} von ${last}`,
  earlier: "Voriger Zug",
  later: "Nächster Zug",
  start: "Das Spiel beginnt.",
  played: (name) => `${has(name)} hier gesetzt.`,
  madeRow: (name) => `${has(name)} hier drei in einer Reihe, und das verliert.`,
  passed: (name) => `${had(name)} keine Zeit mehr.`,
  remarks: {
    "missed-win": (name) => `${wouldHave(name)} hier sofort gewinnen können!`,
    "wins-later": (name) =>
      `Das gewinnt auch, aber hier ${name ? `hätte ${name}` : "hättest du"} sofort gewinnen können.`,
    turned: (name) => `Hier kippte das Spiel: ${had(name)} einen besseren Zug.`,
    slip: (name) => `Ein Patzer: ${had(name)} einen besseren Zug.`,
    "let-win-go": (name) => `${has(name)} einen sicheren Sieg verpasst. Er begann hier.`,
    "missed-block": (name) => `${wouldHave(name)} hier blocken müssen.`,
    hastened: (name) =>
      `Wer anfängt, kann hier sicher gewinnen. ${wouldHave(name)} länger durchhalten können.`,
    "lost-anyway": (name) => `Wer anfängt, kann hier sicher gewinnen. ${had(name)} keinen Ausweg.`,
    "had-win": (name) => `${had(name)} einen sicheren Sieg. Vielleicht ist er jetzt weg.`,
    "allowed-win": (name) => `Dieser Zug verliert. Vielleicht ${hadInverted(name)} einen besseren.`,
    doubtful: (name) => `Vielleicht ${hadInverted(name)} einen besseren Zug.`,
  },
  summaries: {
    clean: "Niemand hat einen Fehler gemacht.",
    "none-found": "Ich habe keinen Fehler gefunden. (Geschätzt.)",
  },
  tooLong: (most) =>
    `Dieses Spiel ist zu lang. Ein Rückblick schafft höchstens ${number(most)} Züge.`,
  estimate: (verdict) => `${verdict} (Geschätzt.)`,
  retry: "Ab hier noch mal",
  practice: "Neuer Versuch",
  offTheScore: "Du spielst diese Seite, und der Spielstand bleibt gleich.",
  share: "Dieses Spiel teilen",
  shareAbout: "Dieser Link öffnet das Spiel im Rückblick. Er enthält die Züge und keine Namen.",
};

export const learn: typeof en.learn = {
  lessons: {
    row: {
      name: "Drei gewinnt",
      idea: "Drei in einer Reihe gewinnt. Tippe und mach die Reihe voll!",
      task: "Setz drei in eine Reihe.",
    },
    win: {
      name: "Gewinnen",
      idea: "Wenn du gewinnen kannst, tu es sofort!",
      task: "Finde den Zug, der gewinnt.",
    },
    block: {
      name: "Blocken",
      idea: "Dein Gegner hat zwei in einer Reihe. Stell dich in den Weg!",
      task: "Lass deinen Gegner nicht gewinnen.",
    },
    fork: {
      name: "Gabel",
      idea: "Bau zwei Wege zum Sieg. Dein Gegner kann nur einen blocken!",
      task: "Bau zwei Wege zum Sieg.",
    },
    "block-fork": {
      name: "Gabel stoppen",
      idea: "Dein Gegner will zwei Wege zum Sieg. Nimm das Feld zuerst!",
      task: "Lass dem Gegner keine zwei Wege zum Sieg.",
    },
    opening: {
      name: "Erste Züge",
      idea: "Nimm die Mitte. Ist sie besetzt, nimm eine Ecke!",
      task: "Wähle einen sicheren Anfang.",
    },
    draw: {
      name: "Remis mit dem Meister",
      idea: "Niemand schlägt den Meister, aber unentschieden geht. Folge der Hand!",
      task: "Spiel unentschieden gegen den Meister.",
    },
    "open-row": {
      name: "Offene Reihe",
      idea: "Hier gewinnen vier. Drei mit zwei freien Enden stoppt niemand!",
      task: "Setz drei mit zwei freien Enden.",
    },
    "block-open-row": {
      name: "Offene Reihe stoppen",
      idea: "Hier gewinnen fünf. Die fremde Reihe hat zwei freie Enden: Stopp sie früh!",
      task: "Stopp die offene Reihe rechtzeitig.",
    },
    "forced-win": {
      name: "Sicherer Sieg",
      idea: "Lass deinen Gegner immer wieder blocken, bis du gewinnst!",
      task: "Lass den Gegner blocken, bis du gewinnst.",
    },
    vanishing: {
      name: "Spuk",
      idea: "Dein blasses Zeichen geht als Nächstes. Bau eine Reihe ohne es!",
      task: "Bau eine Reihe, die nicht verschwindet.",
    },
    reverse: {
      name: "Verkehrt",
      idea: "Hier verliert drei in einer Reihe. Mach deine Reihen nicht voll!",
      task: "Setz, ohne eine Reihe voll zu machen.",
    },
    ultimate: {
      name: "Ultimate",
      idea: "Dein Feld wählt das nächste Brett. Schick den Gegner nicht dahin, wo er das Spiel gewinnt!",
      task: "Schick den Gegner dahin, wo er nicht gewinnen kann.",
    },
  },
  verdicts: {
    right: "Ja! Gut gemacht!",
    loses: "Oh nein, so gewinnt dein Gegner.",
    misses: "Das nicht. Schau, was du übersehen hast!",
  },
  signs: { right: "richtige Antwort", wrong: "falsche Antwort" },
  lookAt: (cells) => `Schau auf die Reihe ${cells}.`,
  solved: (count, all) => `${count} von ${all} Rätseln gelöst`,
  stars: (count, most) => `${count} von ${most} Sternen`,
  earned: (count) =>
    plural(count, { one: "Du bekommst einen Stern!", other: "Du bekommst # Sterne!" }),
  next: "Weiter",
  nextStep: "Nächster Schritt",
  finish: "Zur Karte",
  classLink: "Link für die Klasse",
  classAbout: "Dieser Link gibt jedem Gerät die Einstellungen, die dieses jetzt hat.",
  classOpens: "Was der Link öffnet",
  classOpensGame: "Öffnet das Spiel",
  classOpensLesson: (name) => `Übung: ${name}`,
  tournament: "Klassenturnier",
  sheet: "Rätselblatt",
  strength: "Stufe",
  strengths: { easy: "Leicht", medium: "Mittel", hard: "Schwer" },
  sheetAbout: "Du bist X und du bist dran. Male auf jedes Brett ein X.",
  answers: "Lösungen",
  answersAbout: "Ein Stern zeigt die Lösung. Gibt es mehrere, ist jede richtig.",
  earlierPuzzles: "Frühere Rätsel",
  newPuzzles: "Neue Rätsel",
  print: "Drucken",
};
