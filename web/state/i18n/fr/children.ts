// Model-translated.

import type * as en from "../en/children";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("fr");

export const littleOnes: typeof en.littleOnes = {
  who: "Qui joue ?",
  locked: "Les réglages sont verrouillés. Pour sortir, appuie trois secondes sur « Adultes ».",
  unlocked: "Le verrou est enlevé. Pour le remettre, choisis « Tout-petits ».",
  grownUps: "Adultes",
  hold: "Appuie 3 secondes",
  keepHolding: "Appuie encore…",
  password: "ouvrir",
  typePassword: (word) =>
    `Pour les adultes qui ne peuvent pas maintenir le bouton : écrire « ${word} »`,
};

export const journey: typeof en.journey = {
  lands: { meadow: "Prairie", forest: "Forêt", sea: "Mer", sky: "Ciel", space: "Espace" },
  beat: (level) => `Bats le niveau ${level}`,
  holdMaster: "Le défi du Maître",
  winOn: (board) => `Gagne en ${board}`,
  winAt: (game) => `Gagne au jeu ${game}`,
  goals: {
    win: "Gagne cette partie pour avoir l’autocollant !",
    row: (row) => `Fais-en ${row} pour gagner l’autocollant !`,
    draw: "Fais match nul contre le Maître pour avoir l’autocollant !",
  },
  done: "réussi",
  more: "Plus",
  book: "Album",
  collected: (count, all) =>
    `${plural(count, { one: "# autocollant", other: "# autocollants" })} sur ${all}`,
  bookOf: (name) => `${name} et ses autocollants`,
  missing: (step) => `Encore à gagner : ${step}`,
  newSticker: (name) => `Nouvel autocollant : ${name} !`,
  stickerIsYours: (name) => `L’autocollant est à toi : ${name} !`,
  endless: "Énigmes sans fin",
  rung: (rung, rungs) => `Difficulté ${rung} sur ${rungs}`,
  stickers: {
    row: "Coccinelle",
    "beat-playmate": "Lapin",
    win: "Abeille",
    "beat-beginner": "Papillon",
    block: "Escargot",
    "beat-easy": "Hérisson",
    fork: "Champignon",
    "beat-medium": "Écureuil",
    "block-fork": "Raton laveur",
    "beat-hard": "Cerf",
    opening: "Poisson",
    draw: "Tortue",
    "draw-master": "Baleine",
    "open-row": "Crabe",
    "win-6x6": "Pieuvre",
    "block-open-row": "Ballon",
    "win-9x9": "Cerf-volant",
    "forced-win": "Hélicoptère",
    "win-15x15": "Arc-en-ciel",
    vanishing: "Avion",
    "win-vanishing": "Fusée",
    reverse: "Planète",
    "win-reverse": "Martien",
    ultimate: "Comète",
    "win-ultimate": "Soucoupe volante",
  },
};

export const nextChild: typeof en.nextChild = {
  title: "Enfant suivant",
  question:
    "Effacer les noms, les scores, les étoiles et les autocollants de cet appareil ? Tu peux annuler tant que l’enfant suivant n’a rien gagné.",
  clear: "Oui, effacer",
  keep: "Les garder",
  cleared: "C’est effacé. L’enfant suivant peut commencer.",
  undo: "Annuler Enfant suivant",
  restored: "Les noms, les scores, les étoiles et les autocollants sont de retour.",
};
