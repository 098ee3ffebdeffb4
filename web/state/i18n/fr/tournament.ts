// Model-translated.

import type * as en from "../en/tournament";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("fr");

export const tournament: typeof en.tournament = {
  length: "Durée",
  minutes: (count) => `${count} min`,
  create: "Créer",
  about: "Tout le monde joue tout le temps. Une victoire vaut 2 points, un match nul 1.",
  howToJoin: "Scanne l’image, ou touche En ligne, puis Classe, et écris le code.",
  link: "Lien pour les élèves",
  start: "Démarrer",
  needsTwo: "Il faut deux joueurs.",
  players: (count) => plural(count, { one: "# joueur", other: "# joueurs" }),
  door: "D’autres joueurs peuvent entrer",
  timeLeft: "Temps restant",
  lastGame: "Dernière partie",
  lastGames: "Les dernières parties se terminent.",
  end: "Terminer",
  endQuestion: "Terminer le tournoi ? Les parties en cours ont encore trois minutes.",
  stopQuestion: "Arrêter les dernières parties ? Elles ne donneront pas de points.",
  endYes: "Oui, terminer",
  endNo: "Continuer",
  leave: "Quitter la classe",
  another: "Nouveau tournoi",
  standings: "Classement",
  columns: { place: "Place", player: "Joueur", points: "Points" },
  nobody: "Personne n’est encore là.",
  points: (count) => plural(count, { one: "# point", other: "# points" }),
  place: (place, of) => `Place ${place} sur ${of}`,
  record: (wins, draws, losses) => `Victoires : ${wins}, nuls : ${draws}, défaites : ${losses}.`,
  doing: {
    playing: "joue",
    waiting: "attend",
    away: "pas là",
    resting: "en pause",
  },
  watch: "Voir la partie",
  remove: "Retirer",
  readmit: (name) => `Laisser revenir ${name}`,
  podium: "Podium",
  wellPlayed: "Bravo à tout le monde !",
  pickAnimal: "Choisis ton animal !",
  back: "Me revoilà",
  pupil: {
    ready: "Ça y est ! Attends le départ.",
    playing: "Ta partie arrive…",
    "waiting-for-anybody": "Les autres jouent. Après, c’est à toi !",
    "waiting-for-another": "On te cherche un nouvel adversaire…",
    alone: "On attend que quelqu’un d’autre arrive.",
    away: "Connexion…",
    resting: "Tu as raté une partie. Tu es là ?",
    removed: "Ton prof a retiré ton animal de ce tournoi.",
    finished: "Les dernières parties se terminent.",
  },
  refusals: {
    ended: "Ce tournoi est fini.",
    "door-closed": "Ton prof a fermé la porte. Demande-lui de l’ouvrir.",
    full: "Ce tournoi est complet : il accueille 100 joueurs.",
  },
};
