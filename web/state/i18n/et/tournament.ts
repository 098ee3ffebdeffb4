// Model-translated.

import type * as en from "../en/tournament";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("et");

export const tournament: typeof en.tournament = {
  length: "Kestus",
  minutes: (count) => `${count} min`,
  create: "Loo",
  about: "Kõik mängivad kogu aeg. Võit annab 2 punkti ja viik 1.",
  howToJoin: "Skanni pilti või vali Võrgus, siis Klass, ja kirjuta kood.",
  link: "Link õpilastele",
  start: "Alusta",
  needsTwo: "Alustamiseks on vaja kahte mängijat.",
  players: (count) => plural(count, { one: "# mängija", other: "# mängijat" }),
  door: "Uued saavad liituda",
  timeLeft: "Aega jäänud",
  lastGame: "Viimane mäng",
  lastGames: "Viimased mängud on lõppemas.",
  end: "Lõpeta",
  endQuestion: "Kas lõpetad turniiri? Pooleli mängud saavad veel kolm minutit.",
  stopQuestion: "Kas katkestad viimased mängud? Nende eest punkte ei saa.",
  endYes: "Jah, lõpetan",
  endNo: "Mängime edasi",
  leave: "Lahku klassist",
  another: "Uus turniir",
  standings: "Edetabel",
  columns: { place: "Koht", player: "Mängija", points: "Punktid" },
  nobody: "Keegi pole veel liitunud.",
  points: (count) => plural(count, { one: "# punkt", other: "# punkti" }),
  place: (place, of) => `${place}. koht ${of} seas`,
  record: (wins, draws, losses) => `Võite ${wins}, viike ${draws}, kaotusi ${losses}.`,
  doing: {
    playing: "mängib",
    waiting: "ootab",
    away: "eemal",
    resting: "puhkab",
  },
  watch: "Vaata mängu",
  remove: "Eemalda",
  readmit: (name) => `Lase ${name} tagasi`,
  podium: "Poodium",
  wellPlayed: "Kõik mängisid tublilt!",
  pickAnimal: "Vali oma loom!",
  back: "Olen tagasi",
  pupil: {
    ready: "Oled sees! Oota algust.",
    playing: "Sinu mäng kohe algab…",
    "waiting-for-anybody": "Teised mängivad. Sina oled järgmine!",
    "waiting-for-another": "Otsin uut vastast…",
    alone: "Ootame, kuni keegi veel tuleb.",
    away: "Ühendan…",
    resting: "Sul jäi mäng vahele. Kas oled kohal?",
    removed: "Õpetaja võttis sind sellest turniirist välja.",
    finished: "Viimased mängud lõpevad.",
  },
  refusals: {
    ended: "See turniir on läbi.",
    "door-closed": "Õpetaja pani ukse kinni. Palu tal see avada.",
    full: "See turniir on täis: siia mahub 100 mängijat.",
  },
};
