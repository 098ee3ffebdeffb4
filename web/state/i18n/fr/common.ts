// Model-translated. No adjective agrees with a player, and no "de" or "que" comes before a name,
// because any name may stand in a sentence. The spaces before ! ? : and inside « » do not break.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("fr");

export const NUMBERS: Record<number, string> = { 3: "trois", 4: "quatre", 5: "cinq", 6: "six" };

const inARow = (line: number): string => `${NUMBERS[line]} à la suite`;

/** Each follows "grille". */
const PLACES = [
  ...["en haut à gauche", "en haut au milieu", "en haut à droite"],
  ...["au milieu à gauche", "du centre", "au milieu à droite"],
  ...["en bas à gauche", "en bas au milieu", "en bas à droite"],
];

export const common: Words = {
  title: ["Mor", "pi", "on"],
  titleJoin: "",
  tagline: "Le morpion pour tous les âges",
  close: "Fermer",
  back: "Retour",
  loading: "Chargement",
  retry: "Réessayer",
  tooOld: "Ce navigateur est trop ancien pour le jeu. Mets-le à jour ou essaies-en un autre.",
  loadFailed: "Le jeu n’a pas pu se charger. Vérifie la connexion et réessaie.",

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
    rules: {
      vanishing: "Tu gardes trois pions. Quand tu poses le quatrième, le plus ancien disparaît.",
      reverse: "Qui aligne trois pions a perdu.",
      ultimate:
        "Ta case envoie l’autre dans la grille qui est à la même place. Gagne trois grilles alignées.",
    },
    madeRow: "Qui en aligne trois perd.",
    moreBoards: "Davantage de grilles gagnées.",
    moveLimit: "100 coups.",
  },

  smallBoards: {
    playIn: (place) => `Joue dans la grille ${PLACES[place]}.`,
    playAnywhere: "Joue dans une grille ouverte, au choix.",
    closed: "Cette grille est fermée.",
    within: (place) => `grille ${PLACES[place]}`,
    wonBy: (mark) => `gagnée par ${mark}`,
    inPlay: "en jeu",
    sendsTo: (place) => `envoie dans la grille ${PLACES[place]}`,
    sendsAnywhere: "laisse le choix de la grille",
    taken: (place) => `Ce coup gagne la grille ${PLACES[place]}.`,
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

  coach: {
    looking: "Voyons voir…",
    hints: {
      win: "Ici, tu finis ta ligne !",
      block: "Bloque ici, sinon l’autre gagne !",
      fork: "Ici, tu as deux façons de gagner !",
      "forced-win": "Commence ici et tu peux gagner à coup sûr !",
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
  },
};
