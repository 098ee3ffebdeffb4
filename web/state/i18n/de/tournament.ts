// Model-translated.

import type * as en from "../en/tournament";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("de");

export const tournament: typeof en.tournament = {
  length: "Dauer",
  minutes: (count) => `${count} Min.`,
  create: "Anlegen",
  about: "Alle spielen die ganze Zeit. Ein Sieg gibt 2 Punkte, ein Unentschieden 1.",
  howToJoin: "Scanne das Bild, oder tippe auf Online, dann auf Klasse, und gib den Code ein.",
  link: "Link für die Klasse",
  start: "Start",
  needsTwo: "Zum Start braucht es zwei Spieler.",
  players: (count) => `${count} Spieler`,
  door: "Neue dürfen mitmachen",
  timeLeft: "Restzeit",
  lastGame: "Letztes Spiel",
  lastGames: "Die letzten Spiele laufen noch.",
  end: "Beenden",
  endQuestion: "Das Turnier beenden? Laufende Spiele bekommen noch drei Minuten.",
  stopQuestion: "Die letzten Spiele stoppen? Sie geben keine Punkte.",
  endYes: "Ja, beenden",
  endNo: "Weiterspielen",
  leave: "Klasse verlassen",
  another: "Neues Turnier",
  standings: "Tabelle",
  columns: { place: "Platz", player: "Spieler", points: "Punkte" },
  nobody: "Noch ist niemand dabei.",
  points: (count) => plural(count, { one: "# Punkt", other: "# Punkte" }),
  place: (place, of) => `Platz ${place} von ${of}`,
  record: (wins, draws, losses) => `${wins} gewonnen, ${draws} unentschieden, ${losses} verloren.`,
  doing: {
    playing: "spielt",
    waiting: "wartet",
    away: "weg",
    resting: "macht Pause",
  },
  watch: "Zuschauen",
  remove: "Entfernen",
  readmit: (name) => `${name} wieder hereinlassen`,
  podium: "Siegertreppe",
  wellPlayed: "Toll gespielt, ihr alle!",
  pickAnimal: "Wähle dein Tier!",
  back: "Bin wieder da",
  pupil: {
    ready: "Du bist dabei! Warte auf den Start.",
    playing: "Dein Spiel kommt gleich …",
    "waiting-for-anybody": "Die anderen spielen. Gleich bist du dran!",
    "waiting-for-another": "Suche einen neuen Gegner …",
    alone: "Wir warten, bis noch jemand kommt.",
    away: "Verbinde …",
    resting: "Du hast ein Spiel verpasst. Bist du da?",
    removed: "Deine Lehrkraft hat dich aus dem Turnier genommen.",
    finished: "Die letzten Spiele enden.",
  },
  refusals: {
    ended: "Dieses Turnier ist vorbei.",
    "door-closed": "Deine Lehrkraft hat die Tür zugemacht. Frag, ob sie wieder aufmacht.",
    full: "Dieses Turnier ist voll: Es hat Platz für 100 Spieler.",
  },
};
