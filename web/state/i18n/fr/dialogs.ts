// Model-translated.

import type * as en from "../en/dialogs";
import { NUMBERS } from "./common";

export const dialogs: typeof en.dialogs = {
  board: {
    firstPlayerWins: "Qui commence peut gagner à coup sûr",
    custom: "Sur mesure",
    width: "Colonnes",
    height: "Rangées",
    line: "À la suite",
    fewer: (what) => `${what} : moins un`,
    more: (what) => `${what} : plus un`,
    limits:
      "Choisis de 3 à 20 colonnes et rangées, et de 3 à 6 pions à la suite qui tiennent dans la grille.",
  },

  games: {
    about: {
      vanishing: "Seuls trois pions restent",
      reverse: "Qui en aligne trois perd",
      ultimate: "Neuf grilles en une",
    },
    details: {
      vanishing:
        "Trois à la suite, c’est gagné, mais le pion pâle part d’abord et ne compte pas. Tu ne peux pas jouer dessus. Après 100 coups, c’est match nul.",
      reverse: "Ne finis pas tes lignes. Une grille pleine sans ligne, c’est match nul.",
      ultimate:
        "Trois à la suite gagnent une petite grille. Une grille gagnée ou pleine est fermée : si on t’y envoie, tu choisis une grille ouverte. Quand toutes sont fermées, qui en a le plus gagne.",
    },
    levelAbout: {
      playmate: "Veut que tu gagnes",
      beginner: "Regarde à peine la grille",
      easy: "Rate beaucoup de choses",
      medium: "Prévoit un peu",
      hard: "Voit plus loin, mais se fait piéger",
      master: "Joue de son mieux",
    },
    showAgain: "Revoir",
  },

  players: {
    saveName: "Garder le nom",
    forgetName: "Effacer le nom",
    restoreName: "Remettre le nom",
    nameEmpty: "Écris d’abord un nom.",
    nameLong: (most) => `C’est un peu long. Pas plus de ${most} caractères.`,
    character: "Personnage",
  },

  score: {
    question:
      "Chaque niveau et chaque jeu a son score. Remettre celui-ci à zéro, sur une grille vide ? Annuler ramène les deux.",
    reset: "Remettre à zéro",
    keep: "Continuer",
  },

  settings: {
    presets: "Départ rapide",
    game: "Jeu",
    levelAbout: {
      playmate: "Veut que tu gagnes",
      beginner: "Joue n’importe où",
      easy: "Oublie parfois de bloquer",
      medium: "N’oublie jamais de gagner ni de bloquer",
      hard: "Tend des pièges, mais y tombe aussi",
      master: "Joue de son mieux",
    },
    mark: "Mon pion",
    marks: { x: "X", o: "O", random: "Au hasard" },
    first: "Qui commence",
    firsts: {
      me: "Moi",
      them: "L’autre",
      alternate: "Chacun son tour",
      coin: "Pile ou face",
      x: "Les X",
    },
    fromNextGame: "Le pion et qui commence changent à la prochaine partie.",
    clock: "Temps par coup",
    off: "Non",
    next: "Partie suivante",
    nexts: { tap: "En touchant", auto: "Toute seule" },
    look: "Décor et son",
    theme: "Thème",
    themes: {
      pastel: "Pastel",
      notepad: "Cahier",
      blossom: "Fleurs",
      garden: "Jardin",
      night: "Nuit",
    },
    pieces: "Personnages comme pions",
    moveNumbers: "Numéros des coups dans l’analyse",
    rowOneAtBottom: "Rangée 1 en bas des grandes grilles",
    speech: "Lire à voix haute",
    languageChoice: "Langue",
    scores: "Scores",
    clearScores: "Effacer les scores",
    clearQuestion:
      "Remettre à zéro les scores de tous les niveaux et de tous les jeux ? Les parties et les étoiles restent.",
    clearYes: "Oui, effacer",
    clearNo: "Les garder",
    cleared: "Les scores sont effacés.",
  },

  help: {
    title: "Comment jouer",
    turns: "Chacun son tour. Touche une case vide pour y poser ton pion.",
    turnsByTwoTaps: "Chacun son tour. Touche une case vide pour viser, puis encore pour jouer.",
    goal: (line) => `Le premier qui aligne ${NUMBERS[line]} pions gagne.`,
    longer: "Une ligne plus longue gagne aussi.",
    across: "En rangée",
    down: "En colonne",
    slanting: "En diagonale",
    draw: "Si personne ne peut faire de ligne, c’est match nul.",
    keys: "Au clavier, déplace-toi avec les flèches et joue avec Entrée ou Espace.",
    screen: {
      title: "À l’écran",
      cards: "La carte allumée montre qui doit jouer. Touche la tienne pour la changer.",
      score: "Le score : les victoires sur les cartes, les matchs nuls au milieu.",
      clock: "Si le temps est écoulé, le tour passe.",
      randomMove: "Si le temps est écoulé, un coup est joué pour toi au hasard.",
      hint: "Indice montre une case à jouer.",
      undo: "Annuler reprend ton coup.",
    },
    grownUps: "Pour les adultes",
    tips: [
      "Pour lire à voix haute, l’appareil doit avoir une voix dans cette langue. Si elle manque ou reste muette, installe-la dans les réglages de synthèse vocale de l’appareil.",
      "Pas de son sur iPhone ou iPad ? Désactive le mode silencieux, avec le bouton ou dans les réglages.",
      "Safari peut effacer les étoiles et les scores après une semaine sans visite. Pour les garder, choisis Partager, puis Sur l’écran d’accueil, et joue depuis là.",
    ],
    licences: "Licences",
  },

  share: {
    link: "Lien",
    code: "Code QR du lien",
    onlyHere:
      "Cette adresse ne marche que sur cet ordinateur. Pour d’autres appareils, lance le jeu avec --host 0.0.0.0 et ouvre l’adresse qu’il affiche.",
    copy: "Copier",
    copied: "Le lien est copié.",
    copyByHand: "Le lien est sélectionné. Copie-le avec le menu de ton appareil.",
  },
};
