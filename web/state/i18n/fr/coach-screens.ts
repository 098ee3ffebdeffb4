// Model-translated.

import type * as en from "../en/coach-screens";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("fr");

const has = (name: string | null): string => (name ? `${name} a` : "Tu as");
const had = (name: string | null): string => (name ? `${name} avait` : "tu avais");

export const review: typeof en.review = {
  step: (step, last) => `Coup ${step} sur ${last}`,
  earlier: "Coup précédent",
  later: "Coup suivant",
  start: "La partie commence.",
  played: (name) => `${has(name)} joué ici.`,
  madeRow: (name) => `${has(name)} aligné trois pions ici, et ça fait perdre.`,
  passed: (name) => `${has(name)} dépassé le temps.`,
  remarks: {
    "missed-win": (name) => `${name ? `${name} pouvait` : "Tu pouvais"} gagner tout de suite ici !`,
    "wins-later": (name) =>
      `Ça gagne aussi, mais ${name ? `${name} pouvait` : "tu pouvais"} gagner tout de suite ici.`,
    turned: (name) => `Ici, la partie a basculé : ${had(name)} un meilleur coup.`,
    slip: (name) => `Petite erreur : ${had(name)} un meilleur coup.`,
    "let-win-go": (name) => `${has(name)} laissé filer une victoire sûre. Elle commençait ici.`,
    "missed-block": (name) => `${name ? `${name} devait` : "Tu devais"} bloquer ici.`,
    hastened: (name) =>
      `Ici, qui commence peut gagner à coup sûr. ${name ? `${name} pouvait` : "Tu pouvais"} tenir plus longtemps.`,
    "lost-anyway": (name) =>
      `Ici, qui commence peut gagner à coup sûr. ${name ? `${name} n’avait` : "Tu n’avais"} pas d’issue.`,
    "had-win": (name) =>
      name
        ? `${name} avait une victoire sûre, et l’a peut-être laissée filer.`
        : "Tu avais une victoire sûre, et tu l’as peut-être laissée filer.",
    "allowed-win": (name) => `Ce coup perd. Là, ${had(name)} peut-être mieux.`,
    doubtful: (name) => `Là, ${had(name)} peut-être un meilleur coup.`,
  },
  summaries: {
    clean: "Personne n’a fait d’erreur.",
    "none-found": "Je n’ai pas trouvé d’erreur. (Estimation.)",
  },
  tooLong: (most) => `Cette partie est trop longue. On peut revoir ${number(most)} coups au plus.`,
  estimate: (verdict) => `${verdict} (Estimation.)`,
  retry: "Réessayer d’ici",
  practice: "Nouvel essai",
  offTheScore: "Tu joues ce camp, et le score ne change pas.",
  share: "Partager cette partie",
  shareAbout: "Ce lien ouvre la partie pour la revoir. Il contient les coups, et aucun nom.",
};

export const learn: typeof en.learn = {
  lessons: {
    row: {
      name: "Trois à la suite",
      idea: "Trois à la suite, c’est gagné. Touche pour finir la ligne !",
      task: "Aligne trois pions.",
    },
    win: {
      name: "Gagner",
      idea: "Si tu peux gagner, fais-le tout de suite !",
      task: "Trouve le coup gagnant.",
    },
    block: {
      name: "Bloquer",
      idea: "L’autre a deux pions alignés. Barre-lui la route !",
      task: "Empêche l’autre de gagner.",
    },
    fork: {
      name: "Coup double",
      idea: "Crée deux façons de gagner. L’autre ne peut en bloquer qu’une !",
      task: "Crée deux façons de gagner.",
    },
    "block-fork": {
      name: "Stop au coup double",
      idea: "L’autre veut deux façons de gagner. Prends cette case avant !",
      task: "Ne lui laisse pas deux façons de gagner.",
    },
    opening: {
      name: "Premiers coups",
      idea: "Prends le centre. S’il est pris, prends un coin !",
      task: "Choisis un début sans risque.",
    },
    draw: {
      name: "Nul contre le Maître",
      idea: "Personne ne bat le Maître, mais tu peux faire match nul. Suis la main !",
      task: "Fais match nul contre le Maître.",
    },
    "open-row": {
      name: "Ligne ouverte",
      idea: "Ici, il en faut quatre. Trois avec les deux bouts libres, c’est imparable !",
      task: "Alignes-en trois avec les deux bouts libres.",
    },
    "block-open-row": {
      name: "Stop à la ligne ouverte",
      idea: "Ici, il en faut cinq. Sa ligne a les deux bouts libres : bloque-la vite !",
      task: "Bloque sa ligne ouverte à temps.",
    },
    "forced-win": {
      name: "Victoire sûre",
      idea: "Oblige l’autre à bloquer encore et encore, jusqu’à ta victoire !",
      task: "Oblige l’autre à bloquer jusqu’à ta victoire.",
    },
    vanishing: {
      name: "Fantôme",
      idea: "Ton pion pâle va partir. Fais une ligne sans lui !",
      task: "Fais une ligne qui ne disparaît pas.",
    },
    reverse: {
      name: "À l’envers",
      idea: "Ici, qui en aligne trois perd. Ne finis pas tes lignes !",
      task: "Joue sans faire de ligne.",
    },
    ultimate: {
      name: "Ultime",
      idea: "Ta case choisit sa prochaine grille. N’envoie pas l’autre gagner la partie !",
      task: "Envoie l’autre là où gagner est impossible.",
    },
  },
  verdicts: {
    right: "Oui ! Bravo !",
    loses: "Oh non, comme ça l’autre gagne.",
    misses: "Pas celle-là. Regarde ce que tu as raté !",
  },
  signs: { right: "bonne réponse", wrong: "mauvaise réponse" },
  lookAt: (cells) => `Regarde la ligne ${cells}.`,
  solved: (count, all) =>
    `${plural(count, { one: "# énigme résolue", other: "# énigmes résolues" })} sur ${all}`,
  stars: (count, most) => `${plural(count, { one: "# étoile", other: "# étoiles" })} sur ${most}`,
  earned: (count) =>
    plural(count, { one: "Tu as gagné # étoile !", other: "Tu as gagné # étoiles !" }),
  next: "Suivant",
  nextStep: "Étape suivante",
  finish: "Vers la carte",
  classLink: "Lien pour la classe",
  classAbout: "Ce lien donne à chaque appareil les réglages actuels de celui-ci.",
  classOpens: "Ce que le lien ouvre",
  classOpensGame: "Ouvre le jeu",
  classOpensLesson: (name) => `Leçon : ${name}`,
  tournament: "Tournoi de classe",
  sheet: "Fiche d’énigmes",
  strength: "Difficulté",
  strengths: { easy: "Facile", medium: "Moyen", hard: "Difficile" },
  sheetAbout: "Tu as les X, et c’est à toi. Dessine un X dans chaque grille.",
  answers: "Réponses",
  answersAbout: "Une étoile montre la réponse. S’il y en a plusieurs, toutes sont bonnes.",
  earlierPuzzles: "Énigmes d’avant",
  newPuzzles: "Nouvelles énigmes",
  print: "Imprimer",
};
