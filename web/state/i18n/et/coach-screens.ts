// Model-translated.

import type * as en from "../en/coach-screens";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("et");

const could = (name: string | null): string => `${name ?? "Sa"} saanuks`;

export const review: typeof en.review = {
  step: (step, last) => `Käik ${step} / ${last}`,
  earlier: "Eelmine käik",
  later: "Järgmine käik",
  start: "Mäng algab.",
  played: (name) => (name ? `${name} käis siia.` : "Sina käisid siia."),
  madeRow: (name) => `${name ? `${name} pani` : "Sa panid"} siin kolm ritta ja see kaotab.`,
  passed: (name) => (name ? `${name} ei jõudnud käia.` : "Sa ei jõudnud käia."),
  remarks: {
    "missed-win": (name) => `${could(name)} siin kohe võita!`,
    "wins-later": (name) => `Ka see võidab. ${could(name)} aga siin kohe võita.`,
    turned: (name) => `Siin mäng pöördus. ${could(name)} paremini käia.`,
    slip: (name) => `Eksimus. ${could(name)} paremini käia.`,
    "let-win-go": (name) =>
      `${name ? `${name} lasi` : "Sa lasid"} kindla võidu käest. See algas siit.`,
    "missed-block": (name) => `${name ?? "Sa"} pidanuks siin tõkestama.`,
    hastened: (name) => `Alustaja saab siin kindlalt võita. ${could(name)} kauem vastu pidada.`,
    "lost-anyway": (name) =>
      `Alustaja saab siin kindlalt võita. ${name ?? "Sa"} ei saanud pääseda.`,
    "had-win": (name) => `${could(name)} kindlalt võita. Võib-olla läks võit käest.`,
    "allowed-win": (name) => `See käik kaotab. ${could(name)} ehk paremini käia.`,
    doubtful: (name) => `${could(name)} ehk paremini käia.`,
  },
  summaries: { clean: "Keegi ei eksinud.", "none-found": "Ma ei leidnud vigu. (See on hinnang.)" },
  tooLong: (most) => `See mäng on liiga pikk. Ülevaatesse mahub kuni ${most} käiku.`,
  estimate: (verdict) => `${verdict} (See on hinnang.)`,
  retry: "Proovi siit uuesti",
  practice: "Uus katse",
  offTheScore: "Sina mängid selle poolega ja seis ei muutu.",
  share: "Jaga seda mängu",
  shareAbout: "See link avab mängu ülevaate. Lingis on käigud, nimesid seal pole.",
};

export const learn: typeof en.learn = {
  lessons: {
    row: {
      name: "Kolm reas",
      idea: "Kolm reas võidab. Puuduta ja tee rida täis!",
      task: "Pane kolm märki ritta.",
    },
    win: { name: "Võida", idea: "Kui saad võita, tee seda kohe!", task: "Leia võidukäik." },
    block: {
      name: "Tõkesta",
      idea: "Tal on kaks reas. Pane oma märk ette!",
      task: "Ära lase tal võita.",
    },
    fork: {
      name: "Kahvel",
      idea: "Tee kaks võiduvõimalust. Tema saab tõkestada vaid ühe!",
      task: "Tee kaks võiduvõimalust.",
    },
    "block-fork": {
      name: "Takista kahvlit",
      idea: "Ta tahab kaht võiduvõimalust. Võta see ruut enne ära!",
      task: "Ära lase tal kaht võiduvõimalust saada.",
    },
    opening: {
      name: "Esimesed käigud",
      idea: "Võta keskmine ruut. Kui see on võetud, võta nurk!",
      task: "Vali ohutu algus.",
    },
    draw: {
      name: "Viik Meistriga",
      idea: "Meistrit ei võida keegi, aga viiki saab. Käi, kuhu käsi näitab!",
      task: "Mängi Meistriga viiki.",
    },
    "open-row": {
      name: "Avatud rida",
      idea: "Siin võidab neli. Kahe vaba otsaga kolme ei peata keegi!",
      task: "Tee kolm nii, et otsad jääksid vabaks.",
    },
    "block-open-row": {
      name: "Peata avatud rida",
      idea: "Siin võidab viis. Tema rea otsad on vabad: peata see varakult!",
      task: "Peata tema avatud rida õigel ajal.",
    },
    "forced-win": {
      name: "Sundvõit",
      idea: "Sunni teda aina tõkestama, kuni võidad!",
      task: "Sunni teda tõkestama, kuni võidad.",
    },
    vanishing: {
      name: "Kaduv",
      idea: "Sinu tuhm märk kaob järgmisena. Tee rida ilma selleta!",
      task: "Tee rida, mis ei kao.",
    },
    reverse: {
      name: "Tagurpidi",
      idea: "Siin kolm reas kaotab. Hoidu oma ridadest!",
      task: "Käi nii, et rida ei tekiks.",
    },
    ultimate: {
      name: "Ülim",
      idea: "Sinu ruut valib tema järgmise laua. Ära saada teda sinna, kus ta mängu võidab!",
      task: "Saada ta sinna, kus ta võita ei saa.",
    },
  },
  verdicts: {
    right: "Jah! Tubli!",
    loses: "Oi ei, nii võidab tema.",
    misses: "See pole see. Vaata, mis jäi märkamata!",
  },
  signs: { right: "õige vastus", wrong: "vale vastus" },
  lookAt: (cells) => `Vaata rida ${cells}.`,
  solved: (count, all) => `Lahendatud ülesandeid: ${count} / ${all}`,
  stars: (count, most) => `tähti: ${count} / ${most}`,
  earned: (count) => plural(count, { one: "Said ühe tähe!", other: "Said # tähte!" }),
  next: "Edasi",
  nextStep: "Järgmine samm",
  finish: "Kaardile",
  classLink: "Link klassile",
  classAbout: "See link annab igale seadmele samad seaded, mis on praegu selles.",
  classOpens: "Mille link avab",
  classOpensGame: "Avab mängu",
  classOpensLesson: (name) => `Tund: ${name}`,
  tournament: "Klassi turniir",
  sheet: "Tööleht",
  strength: "Raskus",
  strengths: { easy: "Kerge", medium: "Keskmine", hard: "Raske" },
  sheetAbout: "Sina oled X ja on sinu kord. Joonista igale lauale üks X.",
  answers: "Vastused",
  answersAbout: "Täheke näitab vastust. Kui neid on mitu, sobib ükskõik milline.",
  earlierPuzzles: "Eelmised ülesanded",
  newPuzzles: "Uued ülesanded",
  print: "Prindi",
};
