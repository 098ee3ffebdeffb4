// Model-translated.

import type * as en from "../en/analysis";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("fr");

export const analysis: typeof en.analysis = {
  title: "Analyse",
  board: "Grille d’analyse",
  empty: "Touche une case pour essayer un coup.",
  setUpStart: "Ces pions étaient déjà placés.",
  turn: (name) => `Un essai. À ${name ?? "toi"} de jouer.`,
  passed: (name) => (name ? `${name} a passé son tour.` : "Tu as passé ton tour."),
  disproofs: {
    "lost-earlier": "Prouvé : cette position était déjà perdue. L’erreur vient d’avant.",
    "still-wins": "Prouvé : ce coup gagne quand même.",
  },
  lostFromSetUp: (name) =>
    `Cette position était déjà perdue. ${name ? `${name} pouvait` : "Tu pouvais"} tenir plus longtemps.`,
  noWayOut: (name) =>
    `Cette position était déjà perdue. ${name ? `${name} n’avait` : "Tu n’avais"} pas d’issue.`,

  why: "Pourquoi ?",
  provedWin: (name) => `Prouvé : ${name ? `${name} gagne` : "tu gagnes"} comme ça.`,
  provedDraw: "Prouvé : c’est match nul.",
  likelyLine: "Ça peut continuer comme ça. (Estimation.)",
  backToGame: "Retour à la partie",
  backToStart: "Retour au début",

  bestFor: (name) => `Le mieux pour ${name ?? "toi"}`,
  insteadOf: (move) => `Au lieu de ${move}`,
  gameOver: "La partie est finie.",
  depth: (plies) => `profondeur ${plies}`,
  proved: "prouvé",
  deeper: "Voir plus loin",
  rank: (rank) => ["meilleur coup", "deuxième choix", "troisième choix"][rank] ?? "",
  chance: (percent) => `${percent} %`,
  draws: "nul",
  wins: (marks, isShortest) =>
    marks === undefined ? "gagne" : `gagne en ${marks}${isShortest ? "" : " max."}`,
  loses: (marks, isShortest) => (marks ? `perd en ${marks}${isShortest ? "" : " max."}` : "perd"),
  chanceOf: (name, percent) => `${name ?? "Toi"} : ${percent} %`,

  moves: "Coups",
  tries: "Essais",
  pass: "passe",
  mistake: "erreur",
  doubtful: "peut-être une erreur",

  playFromHere: "Jouer d’ici",
  passTurn: "Passer le tour",
  reviewTry: "Revoir cet essai",
  newBoard: "Nouvelle grille",
  zoomIn: "Agrandir",
  zoomOut: "Réduire",

  setUp: "Placer",
  setUpPrompt: "Touche une case pour poser un pion ou l’enlever.",
  place: "Poser",
  mover: "Qui joue",
  clear: "Vider",
  done: "Fini",

  shareTry: "Partager cet essai",
  movesAsText: "Les coups en texte",
  text: {
    copy: "Copier le texte",
    copied: "Les coups sont copiés.",
    copyByHand: "Les coups sont sélectionnés. Copie-les avec le menu de ton appareil.",
  },
  saveSgf: "Enregistrer en SGF",
};

export const records: typeof en.records = {
  open: "Ouvrir",
  openTitle: "Ouvrir une partie",
  openAbout:
    "Colle ici une partie ou une position, ou dépose un fichier : une liste de coups, du SGF, du PSQ, des offsets de Gomocup, des pions tapés en grille ou un lien.",
  text: "Partie ou position",
  openText: "Ouvrir ce texte",
  chooseFile: "Choisir un fichier",
  reading: "Lecture…",

  game: "Partie",
  gameOf: (game, all) => `${number(game)} sur ${number(all)}`,
  moveCount: (moves) => plural(moves, { one: "# coup", other: "# coups" }),
  previousGame: "Partie précédente",
  nextGame: "Partie suivante",
  guessedBoard: "La partie n’indique pas de grille. La lire en",
  otherRules:
    "Elle a été jouée avec d’autres règles, comme le renju. Nous la jugeons en style libre.",
  droppedMoves: (moves) =>
    `En style libre, elle finit plus tôt, donc ${plural(moves, { one: "son dernier coup est ignoré", other: "ses # derniers coups sont ignorés" })}.`,
  unlisted: (games) =>
    `Le fichier en a ${plural(games, { one: "# de plus, qui n’est", other: "# de plus, qui ne sont" })} pas dans la liste.`,
  skipped: (games, first) =>
    `Impossible de lire ${plural(games, { one: "une partie", other: "# parties" })}. ${first}`,

  cannotOpen: (cause) => `Ouverture impossible. ${cause}`,
  tooLarge: (megabytes) => `La limite de ${megabytes} Mo est dépassée.`,
  isImage: "C’est une image, et seul le texte peut être lu.",
  unreadable: "Le fichier n’a pas pu être lu.",
  atLine: (line, cause) => `Ligne ${number(line)} : ${cause}`,
  badMove: (move, text, cause) => `le coup ${move} (${text}) ${cause}.`,
  badBoard: (text) =>
    `${text} n’est pas une grille complète et jouable. Écris-en une d’abord, comme 5x5/4 pour quatre à la suite, de 3x3 à 20x20.`,
  faults: {
    "no-record": () => "Il n’y a ni partie ni position dedans.",
    "too-many-moves": ({ limit = 0 }) => `une partie peut avoir au plus ${number(limit)} coups.`,
    "wrong-move-number": ({ text }) =>
      `le numéro de coup ${text} ne correspond pas aux coups précédents.`,
    "unclear-continuation": () =>
      "ces coups peuvent continuer la ligne du dessus ou former une autre partie. Réunis les lignes, ou mets une grille avant les coups.",
    "odd-offsets": () => "les offsets vont par deux, colonne et rangée, mais il en reste un.",
    "offsets-need-board": () => "les offsets ont besoin d’une grille.",
    "uneven-picture": () =>
      "les rangées de ce dessin ne forment pas une grille. Il leur faut le même nombre de cases.",
    "impossible-marks": () =>
      "aucune partie ne peut arriver à ces pions. Une ligne finie l’aurait arrêtée avant.",
    "no-set-up": () => "dans ce jeu, les pions seuls ne font pas une position. Il faut les coups.",
    "bad-psq-line": ({ text }) =>
      `« ${text} » se trouve parmi les coups, qui sont colonne, rangée et temps.`,
    "bad-sgf": ({ text }) => `« ${text} » n’est pas du SGF.`,
    "unclosed-sgf": () =>
      "une parenthèse ou un crochet n’est pas fermé. Le fichier est peut-être coupé.",
    "sgf-too-deep": ({ limit = 0 }) =>
      `les variantes peuvent s’imbriquer sur ${number(limit)} niveaux au plus.`,
    "sgf-of-other-game": ({ text }) => `c’est un autre jeu (${text}).`,
    "late-set-up": () => "on ne peut placer des pions qu’avant le premier coup.",
  },
  impossibleSetUp: "Aucune partie n’arrive à ces pions. Une ligne finie l’aurait arrêtée avant.",

  myGames: "Mes parties",
  noGames: (most) => `Aucune partie n’est encore finie. Les ${most} dernières seront gardées ici.`,
  notSaved:
    "Ce navigateur n’a pas pu sauvegarder les dernières parties. Elles restent jusqu’à la fermeture de la page.",
  notDeleted: "Ce navigateur n’a pas pu modifier la liste.",
  against: (level) => `Roboto, ${level}`,
  results: { won: "Tu as gagné", lost: "Tu as perdu", drawn: "Match nul" },
  wonBy: (mark) => `${mark} a gagné`,
  remove: "Supprimer",
  removed: "Supprimée.",
};
