// Model-translated. Sentences keep names in the nominative, because any name may stand in them.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("et");

export const NUMBERS: Record<number, string> = { 3: "kolm", 4: "neli", 5: "viis", 6: "kuus" };

export const common: Words = {
  title: ["Trips", "traps", "trull"],
  titleJoin: "-",
  close: "Sulge",
  back: "Tagasi",
  loading: "Laadin",
  retry: "Proovi uuesti",

  board: {
    name: "Mängulaud",
    empty: "tühi",
    last: "viimane käik",
    winning: "võidurida",
    losing: "kaotusrida",
    vanishing: "kaob järgmisena",
    vanishingLater: "kaob ülejärgmisena",
    stillTaken: "See ruut on veel hõivatud.",
    suggested: "soovitatud",
    aimed: "käimiseks puuduta uuesti",
    tapAgain: "Käimiseks puuduta uuesti",
    sent: "sinu käik on teel",
    inARow: (line) => `${NUMBERS[line]} reas`,
  },

  games: {
    names: { standard: "Klassika", vanishing: "Kaduv", reverse: "Tagurpidi", ultimate: "Ülim" },
  },

  players: {
    you: "Sina",
    roboto: "Roboto",
    plays: (mark) => `märk ${mark}`,
    youPlay: (mark) => `märk ${mark}`,
    noMarkYet: "X või O?",
    unbeatable: "võitmatu",
    toMove: "sinu kord",
    thinking: "mõtleb",
    wins: (count) => plural(count, { one: "võit", other: "võitu" }),
    draws: "Viike",
    edit: "Nimi ja tegelane",
    name: "Nimi",
    characters: {
      unicorn: "Ükssarvik",
      teddy: "Kaisukaru",
      dragon: "Draakon",
      cat: "Kass",
      dog: "Koer",
      fox: "Rebane",
      panda: "Panda",
      frog: "Konn",
      lion: "Lõvi",
      penguin: "Pingviin",
    },
  },

  status: {
    turn: (name) => (name ? `Sinu kord, ${name}` : "Sinu kord"),
    thinking: (name) => `${name} mõtleb…`,
    waiting: "Ootame sõpra…",
    tossed: (name) => `Mündivise: ${name ? `alustab ${name}` : "sina alustad"}!`,
    ready: "Mündiviskeks vajuta „Alusta mängu“.",
    timeUp: "Aeg on läbi!",
    randomMove: "Aeg on läbi! Tehti juhuslik käik.",
    stalled: "Paus. Vajuta „Alusta mängu“.",
    won: (name) => (name ? `${name} võitis!` : "Sina võitsid!"),
    youWon: (name) => (name ? `Palju õnne, ${name}, võitsid!` : "Palju õnne, võitsid!"),
    youLost: () => "Kahjuks kaotasid!",
    drawn: "Mäng jäi viiki!",
    praise: "Veatu mäng!",
    offer: (level) => `Kas tase „${level}“?`,
    offerGame: (game) => `Kas mäng „${game}“?`,
    clock: "Aega jäänud",
    seconds: (count) => `${count} s`,
  },

  announcement: {
    began: "Uus mäng.",
    moved: (name, cell) =>
      name ? `${name} käis ruudule ${cell}.` : `Sina käisid ruudule ${cell}.`,
    vanished: (cell) => `${cell} kadus.`,
    vanishesNext: (cell) => `Järgmisena kaob ${cell}.`,
    hint: (cell) => `Vihje: ${cell}.`,
    undone: "Käik on tagasi võetud.",
    turnGivenBack: "Käigukord on tagasi antud.",
    broughtBack: "Mäng on tagasi.",
    scoreReset: "Seis on nullitud.",
    board: (width, height, line) => `Laud on ${width} korda ${height}, ${NUMBERS[line]} reas.`,
    mark: (name, mark) => `${name ? `Mängija ${name}` : "Sinu"} märk on ${mark}.`,
    starts: (name) => (name ? `Alustab ${name}.` : "Sina alustad."),
  },

  score: { title: "Seis" },

  modes: { online: "Võrgus", learn: "Õpi" },

  actions: {
    undo: "Võta tagasi",
    bringBack: "Too eelmine mäng tagasi",
    newGame: "Uus mäng",
    playAgain: "Mängi uuesti",
    start: "Alusta mängu",
    play: "Mängi",
    hint: "Vihje",
    review: "Vaata üle",
  },

  settings: {
    title: "Seaded",
    preset: { little: "Väikestele", classic: "Klassika", coffee: "Kohvipaus" },
    presetAbout: {
      little: "Leebe ja lukus seadetega",
      classic: "Roboto parimas vormis",
      coffee: "Mündivise ja kell",
    },
    opponents: { computer: "Roboto", two: "Kahekesi" },
    level: "Tase",
    levels: {
      playmate: "Semu",
      beginner: "Algaja",
      easy: "Kerge",
      medium: "Keskmine",
      hard: "Raske",
      master: "Meister",
    },
    sound: "Heli",
  },

  help: { open: "Abi" },

  welcome: {
    title: "Tere! Tee mäng enda omaks",
    dismiss: "Sulge tervitus",
  },

  notices: {
    damaged: "Osa salvestatust oli vigane. See on kõrvale pandud ja see osa algab otsast.",
    newer: "Selle mängu salvestas uuem versioon. Salvestus jääb alles ja siin algab uus mäng.",
    "not-saved": "Mängida saab, aga see brauser ei saa mängu salvestada.",
    screen: "Seda ei õnnestunud laadida. Kontrolli ühendust ja laadi leht uuesti.",
    language: "Seda keelt ei õnnestunud laadida. Kontrolli ühendust ja laadi leht uuesti.",
    engine: "Roboto ei ärganud üles.",
  },
};
