// Model-translated. Sentences keep names in the nominative, because any name may stand in them.

import type { Words } from "../en/common";
import { numbersIn } from "../numbers";

const { plural } = numbersIn("et");

export const NUMBERS: Record<number, string> = { 3: "kolm", 4: "neli", 5: "viis", 6: "kuus" };

/** In the adessive case: "on the top left" board. */
const PLACES = [
  ...["ülemisel vasakul", "ülemisel keskmisel", "ülemisel paremal"],
  ...["keskmisel vasakul", "keskmisel", "keskmisel paremal"],
  ...["alumisel vasakul", "alumisel keskmisel", "alumisel paremal"],
];

export const common: Words = {
  title: ["Trips", "traps", "trull"],
  titleJoin: "-",
  tagline: "Trips-traps-trull igas vanuses mängijale",
  close: "Sulge",
  back: "Tagasi",
  loading: "Laadin",
  retry: "Proovi uuesti",
  tooOld: "See brauser on mängu jaoks liiga vana. Uuenda seda või proovi mõnda teist.",
  loadFailed: "Mängu ei õnnestunud laadida. Kontrolli ühendust ja proovi uuesti.",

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
    rules: {
      vanishing: "Sul saab olla kolm märki. Kui paned neljanda, kaob kõige vanem.",
      reverse: "Kes saab kolm ritta, see kaotab.",
      ultimate: "Sinu ruut saadab vastase sama koha lauale. Võida kolm lauda reas.",
    },
    madeRow: "Kolm reas kaotab.",
    moreBoards: "Rohkem laudu võidab.",
    moveLimit: "100 käiku.",
  },

  smallBoards: {
    playIn: (place) => `Käi ${PLACES[place]} laual.`,
    playAnywhere: "Käi ükskõik millisel avatud laual.",
    closed: "See laud on suletud.",
    within: (place) => `${PLACES[place]} laual`,
    wonBy: (mark) => `mille võitis ${mark}`,
    inPlay: "mängus",
    sendsTo: (place) => `vastane käib ${PLACES[place]} laual`,
    sendsAnywhere: "vastane valib ise laua",
    taken: (place) => `Võit ${PLACES[place]} laual.`,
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

  coach: {
    looking: "Las ma vaatan…",
    hints: {
      win: "Siin saad oma rea täis!",
      block: "Tõkesta siin, muidu ta võidab!",
      fork: "Siin saad kaks võiduvõimalust!",
      "forced-win": "Alusta siit ja võit on kindel!",
      "block-fork": "Siin saaks tema kaks võiduvõimalust. Takista!",
      threat: "Käi siia ja ta peab tõkestama.",
      good: "See on hea ruut.",
      "guess-block-fork": "Pakun seda ruutu: siin saaks tema kaks võiduvõimalust.",
      "guess-threat": "Pakun seda ruutu. Siis peab ta tõkestama.",
      guess: "Ma pole kindel. Pakun seda ruutu.",
      "two-threats": "Tal on kaks võiduvõimalust. Tõkestada saad vaid ühe.",
      "late-block": "Tõkesta siin. Aga ta saab ikkagi võita.",
      "fork-coming": "Ka pärast seda saab ta kaks võiduvõimalust.",
      resist: "Ta saab kindlalt võita. Nii pead kõige kauem vastu.",
      lost: "Ta saab kindlalt võita, kuhu sa ka ei käiks.",
      "avoid-row": "See ruut on ohutu. Hoidu oma reast!",
      squeeze: "Käi siia ja ta peab kolm ritta panema!",
      "blocker-vanishes": "Käi siia! Tema märk selles reas kohe kaob.",
      "row-vanishes": "Tõkestada pole vaja: tema reast kaob kohe üks märk.",
      "win-game": "Siin võidad terve mängu!",
      "guess-take-board": "Pakun siia. See võidab selle väikese laua.",
      "guess-save-board": "Pakun siia. See tõkestab tema rea sellel laual.",
      "guess-safe-send": "Pakun siia. Siis ei saa ta järgmise käiguga lauda võita.",
    },
    showOutcomes: "Näita tulemusi",
    values: { win: "võit", draw: "viik", loss: "kaotus", unknown: "ainult oletus" },
    valueIn: (value, moves) => `${value} ${moves} käiguga`,
    guesses: { good: "oletus: üks parimaid", even: "oletus: keskpärane", bad: "oletus: nõrk" },
    outcomeNumber: "Arv näitab, mitu käiku on võitjal veel vaja.",
  },

  notices: {
    damaged: "Osa salvestatust oli vigane. See on kõrvale pandud ja see osa algab otsast.",
    newer: "Selle mängu salvestas uuem versioon. Salvestus jääb alles ja siin algab uus mäng.",
    "not-saved": "Mängida saab, aga see brauser ei saa mängu salvestada.",
    screen: "Seda ei õnnestunud laadida. Kontrolli ühendust ja laadi leht uuesti.",
    language: "Seda keelt ei õnnestunud laadida. Kontrolli ühendust ja laadi leht uuesti.",
    engine: "Roboto ei ärganud üles.",
    link: (ignored) => `See osa lingist jäi arvestamata: ${ignored}`,
    game: (move, text, cause) =>
      `Lingis olevat mängu ei saa avada. ${move > 0 ? `${move}. käik` : "See"}${text && ` (${text})`} ${cause}.`,
    faults: {
      "too-long": "on liiga pikk",
      "bad-board": "ei alga lauaga, millel saaks mängida",
      "not-a-move": "ei ole ruut",
      "off-board": "on lauast väljas",
      "cell-taken": "on hõivatud ruudul",
      "game-over": "on tehtud pärast mängu lõppu",
      "no-pass": "on vahelejätt, mida selles mängus pole",
      "wrong-board": "ei ole sellel väikesel laual, kuhu saadeti",
      "closed-board": "on suletud väikesel laual",
      "no-moves": "ei sisalda ühtegi käiku",
    },
  },
};
