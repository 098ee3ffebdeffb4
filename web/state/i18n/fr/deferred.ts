// Model-translated.

import type * as en from "../en/deferred";

/** Each follows "grille". */
const PLACES = [
  ...["en haut à gauche", "en haut au milieu", "en haut à droite"],
  ...["au milieu à gauche", "du centre", "au milieu à droite"],
  ...["en bas à gauche", "en bas au milieu", "en bas à droite"],
];

export const smallBoards: typeof en.smallBoards = {
  playIn: (place) => `Joue dans la grille ${PLACES[place]}.`,
  playAnywhere: "Joue dans une grille ouverte, au choix.",
  closed: "Cette grille est fermée.",
  within: (place) => `grille ${PLACES[place]}`,
  wonBy: (mark) => `gagnée par ${mark}`,
  inPlay: "en jeu",
  sendsTo: (place) => `envoie dans la grille ${PLACES[place]}`,
  sendsAnywhere: "laisse le choix de la grille",
  taken: (place) => `Ce coup gagne la grille ${PLACES[place]}.`,
};

export const otherGames: typeof en.otherGames = {
  rules: {
    vanishing: "Tu gardes trois pions. Quand tu poses le quatrième, le plus ancien disparaît.",
    reverse: "Qui aligne trois pions a perdu.",
    ultimate:
      "Ta case envoie l’autre dans la grille qui est à la même place. Gagne trois grilles alignées.",
  },
  madeRow: "Qui en aligne trois perd.",
  moreBoards: "Davantage de grilles gagnées.",
  moveLimit: "100 coups.",
};

export const coach: typeof en.coach = {
  looking: "Voyons voir…",
  hints: {
    win: "Ici, tu finis ta ligne !",
    block: "Bloque ici, sinon l’autre gagne !",
    fork: "Ici, tu as deux façons de gagner !",
    "forced-win": "Joue ici et tu peux gagner à coup sûr !",
    "block-fork": "Ici, l’autre aurait deux façons de gagner. Empêche ça !",
    threat: "Joue ici, et l’autre devra bloquer.",
    good: "C’est une bonne case.",
    "guess-block-fork": "Je dirais ici, où l’autre aurait deux façons de gagner.",
    "guess-threat": "Je dirais ici. L’autre devra bloquer.",
    guess: "Je ne suis pas sûr. Je dirais ici.",
    "two-threats": "L’autre a deux façons de gagner. Tu ne peux en bloquer qu’une.",
    "late-block": "Bloque ici. Mais l’autre peut encore gagner.",
    "fork-coming": "Même après ça, l’autre peut avoir deux façons de gagner.",
    resist: "L’autre peut gagner à coup sûr. Ici, tu tiens le plus longtemps.",
    lost: "L’autre peut gagner à coup sûr, où que tu joues.",
    "avoid-row": "Cette case est sûre. Ne finis pas ta ligne !",
    mirror: "Copie son coup du côté opposé !",
    "only-draw": "Seule cette case est sûre. Sinon, l’autre peut gagner.",
    squeeze: "Joue ici, et l’autre devra en aligner trois !",
    "blocker-vanishes": "Joue ici ! Son pion dans cette ligne va disparaître.",
    "row-vanishes": "Pas besoin de bloquer : sa ligne va perdre un pion.",
    "win-game": "Ici, tu gagnes toute la partie !",
    "guess-take-board": "Je dirais ici. Tu gagnes cette petite grille.",
    "guess-save-board": "Je dirais ici. Tu bloques sa ligne dans cette grille.",
    "guess-safe-send": "Je dirais ici. L’autre ne pourra pas gagner de grille au prochain coup.",
  },
  showOutcomes: "Montrer les résultats",
  values: { win: "victoire", draw: "match nul", loss: "défaite", unknown: "simple supposition" },
  valueIn: (value, moves) => `${value} en ${moves}`,
  guesses: { good: "semble parmi les meilleures", even: "semble moyenne", bad: "semble faible" },
  outcomeNumber: "Le nombre dit combien de coups il faut encore au gagnant.",
};

export const linkFaults: typeof en.linkFaults = {
  link: (ignored) => `Cette partie du lien a été ignorée : ${ignored}`,
  game: (move, text, cause) =>
    `Impossible d’ouvrir la partie du lien. ${move > 0 ? `Le coup ${move}` : "Son texte"}${text && ` (${text})`} ${cause}.`,
  faults: {
    "too-long": "est beaucoup trop long",
    "bad-board": "ne commence pas par une grille jouable",
    "not-a-move": "n’est pas une case",
    "off-board": "est hors de la grille",
    "cell-taken": "est sur une case déjà prise",
    "game-over": "vient après la fin",
    "no-pass": "passe le tour, ce que ce jeu ne permet pas",
    "wrong-board": "n’est pas dans la petite grille imposée",
    "closed-board": "est dans une petite grille fermée",
    "no-moves": "ne contient aucun coup",
  },
};
