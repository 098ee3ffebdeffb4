// Model-translated.

import type * as en from "../en/children";

export const littleOnes: typeof en.littleOnes = {
  who: "Wer spielt?",
  locked:
    "Die Einstellungen sind jetzt gesperrt. Zum Verlassen halte „Für Große“ drei Sekunden gedrückt.",
  unlocked: "Die Sperre ist aus. Mit „Für Kleine“ geht sie wieder an.",
  grownUps: "Für Große",
  hold: "3 Sekunden halten",
  keepHolding: "Weiter halten …",
  password: "öffnen",
  typePassword: (word) => `Für Erwachsene, die den Knopf nicht halten können: „${word}“ eingeben`,
};

export const journey: typeof en.journey = {
  lands: { meadow: "Wiese", forest: "Wald", sea: "Meer", sky: "Himmel", space: "Weltall" },
  beat: (level) => `Besiege Stufe ${level}`,
  holdMaster: "Die Prüfung des Meisters",
  winOn: (board) => `Gewinne auf ${board}`,
  winAt: (game) => `Gewinne ${game}`,
  goals: {
    win: "Gewinne dieses Spiel und hol dir den Sticker!",
    row: (row) => `Schaff ${row} und hol dir den Sticker!`,
    draw: "Spiel unentschieden gegen den Meister und hol dir den Sticker!",
  },
  done: "geschafft",
  more: "Mehr",
  book: "Album",
  collected: (count, all) => `${count} von ${all} Stickern`,
  bookOf: (name) => `Sticker von ${name}`,
  missing: (step) => `Fehlt noch: ${step}`,
  newSticker: (name) => `Neuer Sticker: ${name}!`,
  stickerIsYours: (name) => `Der Sticker gehört dir: ${name}!`,
  endless: "Rätsel ohne Ende",
  rung: (rung, rungs) => `Stufe ${rung} von ${rungs}`,
  stickers: {
    row: "Marienkäfer",
    "beat-playmate": "Hase",
    win: "Biene",
    "beat-beginner": "Schmetterling",
    block: "Schnecke",
    "beat-easy": "Igel",
    fork: "Fliegenpilz",
    "beat-medium": "Eichhörnchen",
    "block-fork": "Waschbär",
    "beat-hard": "Hirsch",
    opening: "Fisch",
    draw: "Schildkröte",
    "draw-master": "Wal",
    "open-row": "Krebs",
    "win-6x6": "Krake",
    "block-open-row": "Luftballon",
    "win-9x9": "Drachen",
    "forced-win": "Hubschrauber",
    "win-15x15": "Regenbogen",
    vanishing: "Flugzeug",
    "win-vanishing": "Rakete",
    reverse: "Planet",
    "win-reverse": "Alien",
    ultimate: "Komet",
    "win-ultimate": "Ufo",
  },
};

export const nextChild: typeof en.nextChild = {
  title: "Nächstes Kind",
  question:
    "Namen, Spielstände, Sterne und Sticker auf diesem Gerät löschen? Du kannst sie zurückholen, bis das nächste Kind etwas verdient hat.",
  clear: "Ja, löschen",
  keep: "Behalten",
  cleared: "Gelöscht. Das nächste Kind kann anfangen.",
  undo: "Voriges Kind zurückholen",
  restored: "Namen, Spielstände, Sterne und Sticker sind wieder da.",
};
