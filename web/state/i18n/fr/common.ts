// Model-translated. No adjective agrees with a player, and no "de" or "que" comes before a name,
// because any name may stand in a sentence. The spaces before ! ? : and inside « » do not break.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("fr");

export const NUMBERS: Record<number, string> = { 3: "trois", 4: "quatre", 5: "cinq", 6: "six" };

const inARow = (line: number): string => `${NUMBERS[line]} à la suite`;

export const common: Words = {
  title: ["Mor", "pi", "on"],
  titleJoin: "",
  close: "Fermer",
  back: "Retour",
  loading: "Chargement",
  retry: "Réessayer",

  board: {
    name: "Grille",
    empty: "vide",
    last: "dernier coup",
    winning: "ligne gagnante",
    losing: "ligne perdante",
    vanishing: "disparaît en premier",
    vanishingLater: "disparaît ensuite",
    stillTaken: "Cette case est encore prise.",
    suggested: "conseillée",
    aimed: "touche encore pour jouer",
    tapAgain: "Touche encore pour jouer",
    sent: "ton coup est en route",
    inARow,
  },

  games: {
    names: {
      standard: "Classique",
      vanishing: "Fantôme",
      reverse: "À l’envers",
      ultimate: "Ultime",
    },
  },

  players: {
    you: "Toi",
    roboto: "Roboto",
    plays: (mark) => `joue les ${mark}`,
    youPlay: (mark) => `tu as les ${mark}`,
    noMarkYet: "X ou O ?",
    unbeatable: "imbattable",
    toMove: "à toi",
    thinking: "réfléchit",
    wins: (count) => plural(count, { one: "victoire", other: "victoires" }),
    draws: "Nuls",
    edit: "Nom et personnage",
    name: "Nom",
    characters: {
      unicorn: "Licorne",
      teddy: "Nounours",
      dragon: "Dragon",
      cat: "Chat",
      dog: "Chien",
      fox: "Renard",
      panda: "Panda",
      frog: "Grenouille",
      lion: "Lion",
      penguin: "Pingouin",
    },
  },

  status: {
    turn: (name) => (name ? `À toi, ${name}` : "À toi de jouer"),
    thinking: (name) => `${name} réfléchit…`,
    waiting: "On attend un ami…",
    tossed: (name) => `Pile ou face : ${name ? `${name} commence` : "tu commences"} !`,
    ready: "Touche Démarrer pour lancer la pièce.",
    timeUp: "Temps écoulé !",
    randomMove: "Temps écoulé ! Coup joué au hasard.",
    stalled: "En pause. Touche Démarrer.",
    won: (name) => (name ? `${name} a gagné !` : "Tu as gagné !"),
    youWon: (name) => (name ? `Tu as gagné, ${name} !` : "Tu as gagné !"),
    youLost: (winner) => `${winner} a gagné !`,
    drawn: "Match nul !",
    praise: "Sans faute !",
    offer: (level) => `Essayer ${level} ?`,
    offerGame: (game) => `Essayer ${game} ?`,
    clock: "Temps restant",
    seconds: (count) => `${count} s`,
  },

  announcement: {
    began: "Nouvelle partie.",
    moved: (name, cell) => `${name ? `${name} a` : "Tu as"} joué en ${cell}.`,
    vanished: (cell) => `${cell} a disparu.`,
    vanishesNext: (cell) => `${cell} va disparaître.`,
    hint: (cell) => `Indice : ${cell}.`,
    undone: "Coup annulé.",
    turnGivenBack: "Le tour est rendu.",
    broughtBack: "La partie est de retour.",
    scoreReset: "Le score est remis à zéro.",
    board: (width, height, line) => `La grille fait ${width} sur ${height}, ${inARow(line)}.`,
    mark: (name, mark) => `${name ? `${name} joue` : "Tu joues"} les ${mark}.`,
    starts: (name) => (name ? `${name} commence.` : "Tu commences."),
  },

  score: { title: "Score" },

  modes: { online: "En ligne", learn: "Apprendre" },

  actions: {
    undo: "Annuler",
    bringBack: "Reprendre la dernière partie",
    newGame: "Nouvelle partie",
    playAgain: "Rejouer",
    start: "Démarrer",
    play: "Jouer",
    hint: "Indice",
    review: "Revoir",
  },

  settings: {
    title: "Réglages",
    preset: { little: "Tout-petits", classic: "Classique", coffee: "Pause café" },
    presetAbout: {
      little: "Tout doux, à prêter sans souci",
      classic: "Roboto au meilleur niveau",
      coffee: "Pile ou face et chrono",
    },
    opponents: { computer: "Roboto", two: "À deux" },
    level: "Niveau",
    levels: {
      playmate: "Copain",
      beginner: "Débutant",
      easy: "Facile",
      medium: "Moyen",
      hard: "Difficile",
      master: "Maître",
    },
    sound: "Son",
  },

  help: { open: "Aide" },

  welcome: {
    title: "Bienvenue ! À toi de choisir",
    dismiss: "Fermer l’accueil",
  },

  notices: {
    damaged:
      "Une sauvegarde était abîmée. Elle est mise de côté, et ce qu’elle contenait repart de zéro.",
    newer:
      "Une version plus récente a sauvegardé le jeu ici. Sa sauvegarde est gardée, et cette version repart de zéro.",
    "not-saved": "Tu peux jouer, mais ce navigateur ne peut pas sauvegarder la partie.",
    screen: "Le chargement a échoué. Vérifie la connexion, puis recharge la page.",
    language: "Cette langue n’a pas pu se charger. Vérifie la connexion, puis recharge la page.",
    engine: "Roboto n’a pas pu se réveiller.",
  },
};
