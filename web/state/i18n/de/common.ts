// Model-translated. Names take no article and no ending, because any name may stand in a sentence.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("de");

const NUMBERS: Record<number, string> = { 3: "drei", 4: "vier", 5: "fünf", 6: "sechs" };

const inARow = (line: number): string => `${NUMBERS[line]} in einer Reihe`;

export const common: Words = {
  title: ["Tic", "Tac", "Toe"],
  titleJoin: " ",
  close: "Schließen",
  back: "Zurück",
  loading: "Lädt",
  retry: "Noch mal",

  board: {
    name: "Brett",
    empty: "leer",
    last: "letzter Zug",
    winning: "Siegerreihe",
    losing: "Verliererreihe",
    vanishing: "verschwindet als Nächstes",
    vanishingLater: "verschwindet danach",
    stillTaken: "Das Feld ist noch besetzt.",
    suggested: "empfohlen",
    aimed: "zum Setzen noch mal tippen",
    tapAgain: "Zum Setzen noch mal tippen",
    sent: "dein Zug ist unterwegs",
    inARow,
  },

  games: {
    names: {
      standard: "Klassisch",
      vanishing: "Spuk",
      reverse: "Verkehrt",
      ultimate: "Ultimate",
    },
  },

  players: {
    you: "Du",
    roboto: "Roboto",
    plays: (mark) => `spielt ${mark}`,
    youPlay: (mark) => `spielst ${mark}`,
    noMarkYet: "X oder O?",
    unbeatable: "unschlagbar",
    toMove: "am Zug",
    thinking: "überlegt",
    wins: (count) => plural(count, { one: "Sieg", other: "Siege" }),
    draws: "Remis",
    edit: "Name und Figur",
    name: "Name",
    characters: {
      unicorn: "Einhorn",
      teddy: "Teddy",
      dragon: "Drache",
      cat: "Katze",
      dog: "Hund",
      fox: "Fuchs",
      panda: "Panda",
      frog: "Frosch",
      lion: "Löwe",
      penguin: "Pinguin",
    },
  },

  status: {
    turn: (name) => (name ? `Du bist dran, ${name}` : "Du bist dran"),
    thinking: (name) => `${name} überlegt …`,
    waiting: "Warten auf Mitspieler …",
    tossed: (name) => `Münzwurf: ${name ? `${name} fängt` : "Du fängst"} an!`,
    ready: "Tippe auf Start und wirf die Münze.",
    timeUp: "Die Zeit ist um!",
    randomMove: "Zeit um! Der Zufall hat gesetzt.",
    stalled: "Pause. Tippe auf Start.",
    won: (name) => (name ? `${name} gewinnt!` : "Du gewinnst!"),
    youWon: (name) => (name ? `Gewonnen, ${name}!` : "Du hast gewonnen!"),
    youLost: (winner) => `${winner} gewinnt!`,
    drawn: "Unentschieden!",
    praise: "Fehlerfrei!",
    offer: (level) => `Lust auf ${level}?`,
    offerGame: (game) => `Lust auf ${game}?`,
    clock: "Restzeit",
    seconds: (count) => `${count} s`,
  },

  announcement: {
    began: "Neues Spiel.",
    moved: (name, cell) => `${name ? `${name} hat` : "Du hast"} auf ${cell} gesetzt.`,
    vanished: (cell) => `${cell} ist verschwunden.`,
    vanishesNext: (cell) => `${cell} verschwindet als Nächstes.`,
    hint: (cell) => `Tipp: ${cell}.`,
    undone: "Zug zurückgenommen.",
    turnGivenBack: "Der verpasste Zug wird nachgeholt.",
    broughtBack: "Das Spiel ist wieder da.",
    scoreReset: "Der Spielstand ist auf null.",
    board: (width, height, line) => `Das Brett ist ${width} mal ${height} groß, ${inARow(line)}.`,
    mark: (name, mark) => `${name ? `${name} spielt` : "Du spielst"} ${mark}.`,
    starts: (name) => `${name ? `${name} fängt` : "Du fängst"} an.`,
  },

  score: { title: "Spielstand" },

  modes: { online: "Online", learn: "Lernen" },

  actions: {
    undo: "Zug zurück",
    bringBack: "Letztes Spiel zurückholen",
    newGame: "Neues Spiel",
    playAgain: "Noch mal",
    start: "Start",
    play: "Spielen",
    hint: "Tipp",
    review: "Rückblick",
  },

  settings: {
    title: "Einstellungen",
    preset: { little: "Für Kleine", classic: "Klassisch", coffee: "Kurze Pause" },
    presetAbout: {
      little: "Sanft und kindersicher",
      classic: "Roboto in Bestform",
      coffee: "Mit Münze und Uhr",
    },
    opponents: { computer: "Roboto", two: "Zu zweit" },
    level: "Stufe",
    levels: {
      playmate: "Kumpel",
      beginner: "Anfänger",
      easy: "Leicht",
      medium: "Mittel",
      hard: "Schwer",
      master: "Meister",
    },
    sound: "Ton",
  },

  help: { open: "Hilfe" },

  welcome: {
    title: "Hallo! Such dir was aus",
    dismiss: "Begrüßung schließen",
  },

  notices: {
    damaged:
      "Etwas Gespeichertes war beschädigt. Es wird aufgehoben, und dieser Teil fängt neu an.",
    newer:
      "Eine neuere Version hat hier gespeichert. Ihr Stand bleibt, und diese Version fängt neu an.",
    "not-saved": "Du kannst spielen, aber dieser Browser kann das Spiel nicht speichern.",
    screen: "Das konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.",
    language:
      "Die Sprache konnte nicht geladen werden. Prüfe die Verbindung und lade die Seite neu.",
    engine: "Roboto konnte nicht aufwachen.",
  },
};
