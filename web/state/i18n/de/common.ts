// Model-translated. Names take no article and no ending, because any name may stand in a sentence.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("de");

const NUMBERS: Record<number, string> = { 3: "drei", 4: "vier", 5: "fünf", 6: "sechs" };

const inARow = (line: number): string => `${NUMBERS[line]} in einer Reihe`;

/** Each follows "Brett". */
const PLACES = [
  ...["oben links", "oben in der Mitte", "oben rechts"],
  ...["links in der Mitte", "in der Mitte", "rechts in der Mitte"],
  ...["unten links", "unten in der Mitte", "unten rechts"],
];

export const common: Words = {
  title: ["Tic", "Tac", "Toe"],
  titleJoin: " ",
  tagline: "Drei gewinnt für jedes Alter",
  close: "Schließen",
  back: "Zurück",
  loading: "Lädt",
  retry: "Noch mal",
  tooOld: "Dieser Browser ist zu alt für das Spiel. Aktualisiere ihn oder nimm einen anderen.",
  loadFailed:
    "Das Spiel konnte nicht geladen werden. Prüfe die Verbindung und versuch es noch mal.",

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
    rules: {
      vanishing: "Du behältst drei Zeichen. Setzt du ein viertes, verschwindet dein ältestes.",
      reverse: "Wer drei in einer Reihe hat, verliert.",
      ultimate:
        "Dein Feld schickt den Gegner auf das passende Brett. Gewinne drei Bretter in einer Reihe.",
    },
    madeRow: "Drei in einer Reihe verliert.",
    moreBoards: "Mehr Bretter gewonnen.",
    moveLimit: "100 Züge.",
  },

  smallBoards: {
    playIn: (place) => `Spiel auf dem Brett ${PLACES[place]}.`,
    playAnywhere: "Such dir ein offenes Brett aus.",
    closed: "Dieses Brett ist zu.",
    within: (place) => `Brett ${PLACES[place]}`,
    wonBy: (mark) => `von ${mark} gewonnen`,
    inPlay: "im Spiel",
    sendsTo: (place) => `schickt auf das Brett ${PLACES[place]}`,
    sendsAnywhere: "lässt freie Wahl",
    taken: (place) => `Das gewinnt das Brett ${PLACES[place]}.`,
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

  coach: {
    looking: "Mal sehen …",
    hints: {
      win: "Hier machst du deine Reihe voll!",
      block: "Blocke hier, sonst gewinnt dein Gegner!",
      fork: "Hier bekommst du zwei Wege zum Sieg!",
      "forced-win": "Fang hier an, dann kannst du sicher gewinnen!",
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
  },
};
