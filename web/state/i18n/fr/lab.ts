// Model-translated.

import type * as en from "../en/lab";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("fr");

export const lab: typeof en.lab = {
  title: "Comment pense Roboto",
  solved:
    "Le morpion est résolu : si personne ne se trompe, c’est toujours match nul. Un ordinateur peut essayer toutes les parties.",
  show: "Montrer",
  parts: { code: "Mots et code", rules: "Règles", tree: "L’arbre" },
  order: "Roboto suit la première règle qui convient.",
  rules: {
    "hold-back": {
      name: "Me retenir",
      about: "Je pourrais finir ma ligne, mais je joue ailleurs.",
    },
    "leave-open": { name: "Laisser libre", about: "Je vois ta ligne, et je te la laisse." },
    "make-room": {
      name: "Faire de la place",
      about: "Je joue là où il te reste le plus de chances de gagner.",
    },
    "no-choice": {
      name: "Pas le choix",
      about: "S’il ne reste rien d’autre, je prends ce qu’il y a.",
    },
    any: { name: "N’importe où", about: "Je prends une case vide au hasard." },
    win: { name: "Gagner", about: "Si je peux finir une ligne, je le fais." },
    "sometimes-block": {
      name: "Parfois bloquer",
      about: "Je ne vois ta ligne qu’une fois sur deux.",
    },
    block: { name: "Bloquer", about: "Si tu peux finir une ligne, je te barre la route." },
    fork: { name: "Coup double", about: "Je crée deux façons de gagner d’un coup." },
    centre: { name: "Centre", about: "Le centre est dans quatre lignes, alors je le prends." },
    corner: { name: "Coin", about: "Un coin est dans trois lignes." },
    edge: { name: "Bord", about: "Il ne reste plus qu’un bord à prendre." },
    "fastest-win": {
      name: "Gagner au plus vite",
      about: "Je compte les coups jusqu’à chaque victoire, et je prends la plus rapide.",
    },
    "never-lose": {
      name: "Ne jamais perdre",
      about: "J’écarte toutes les cases qui pourraient me faire perdre.",
    },
    trap: {
      name: "Tendre un piège",
      about: "Parmi les cases sûres, j’en prends une où tu peux te tromper.",
    },
  },
  seen: "Là, je la vois.",
  overlooked: "Là, je la rate.",
  bigBoards: {
    playmate: "Sur les grandes grilles, il joue près des pions, sans gêner tes lignes.",
    beginner: "Sur les grandes grilles, il joue n’importe où près des pions.",
    easy: "Sur les grandes grilles, il fait pareil, près des pions.",
    medium:
      "Sur les grandes grilles, il construit aussi des lignes, et repère la plupart des lignes ouvertes.",
    hard: "Sur les grandes grilles, il prévoit quelques coups.",
    master: "Sur les grandes grilles, il cherche pendant une seconde, et prouve ce qu’il peut.",
  },

  steps: {
    board: {
      name: "La grille",
      about: "La grille est une liste. Chaque case contient X, O ou rien.",
    },
    tap: { name: "Le doigt", about: "La page trouve le numéro de la case sous ton doigt." },
    check: { name: "Case libre ?", about: "Une case déjà prise est refusée." },
    turn: {
      name: "À qui le tour ?",
      about: "Compte les coups. Si le nombre est pair, c’est au premier joueur.",
    },
    place: { name: "Poser le pion", about: "Le pion entre dans la liste, à ce numéro." },
    row: {
      name: "Trois à la suite ?",
      about: "Compte les pions pareils qui passent par cette case, dans chaque direction.",
    },
    full: { name: "Match nul ?", about: "Sans ligne et sans case vide, c’est match nul." },
    draw: {
      name: "Dessiner le pion",
      about: "Le X, c’est deux traits de crayon, et le O, un seul.",
    },
  },
  everyMove: "À chaque coup",
  robotosRules: (level) => `Comment choisit le niveau ${level}`,
  codeOf: (step) => `Le code de « ${step} »`,
  ran: "a servi",
  didNotFit: "ne convenait pas",
  decided: "a décidé",
  invitation: "Joue un coup, et regarde quelles étapes servent.",
  refused: "Cette case est prise, alors le coup s’est arrêté à « Case libre ? ».",
  passed: "Ton coup a passé toutes les étapes.",
  chose: (rule) => `Roboto a choisi avec la règle « ${rule} ».`,
  youWon: "« Trois à la suite ? » a dit oui. Tu as gagné !",
  robotoWon: "Trois à la suite !",
  drawn: "La grille est pleine : match nul.",

  games: (count) => plural(count, { one: "# partie", other: "# parties" }),
  results: (x, draws, o) =>
    `X en gagne ${number(x)}, O en gagne ${number(o)}, et il y a ${plural(draws, { one: "# match nul", other: "# matchs nuls" })}.`,
  value: (winner) => (winner ? `${winner} gagne` : "Nul"),
  picks: (mover, winner) =>
    winner === mover
      ? `${mover} a un coup qui gagne, donc cette valeur remonte.`
      : winner
        ? `Tous les coups de ${mover} perdent, donc la victoire de ${winner} remonte.`
        : `${mover} peut au mieux faire match nul, donc cette valeur remonte.`,
  leaf: "La partie finit ici. Son résultat est la valeur qui remonte.",
  goDown:
    "Touche une grille pour descendre. Son étiquette donne le résultat si les deux jouent au mieux.",
  wayUp: "Pour remonter",
  start: "La grille vide",
  best: "meilleur",
  fromMyGame: "Partir de ma partie",
};
