// Model-translated.

import type * as en from "../en/deferred";

/** In the adessive case: "on the top left" board. */
const PLACES = [
  ...["ülemisel vasakul", "ülemisel keskmisel", "ülemisel paremal"],
  ...["keskmisel vasakul", "keskmisel", "keskmisel paremal"],
  ...["alumisel vasakul", "alumisel keskmisel", "alumisel paremal"],
];

export const smallBoards: typeof en.smallBoards = {
  playIn: (place) => `Käi ${PLACES[place]} laual.`,
  playAnywhere: "Käi ükskõik millisel avatud laual.",
  closed: "See laud on suletud.",
  within: (place) => `${PLACES[place]} laual`,
  wonBy: (mark) => `mille võitis ${mark}`,
  inPlay: "mängus",
  sendsTo: (place) => `vastane käib ${PLACES[place]} laual`,
  sendsAnywhere: "vastane valib ise laua",
  taken: (place) => `Võit ${PLACES[place]} laual.`,
};

export const otherGames: typeof en.otherGames = {
  rules: {
    vanishing: "Sul saab olla kolm märki. Kui paned neljanda, kaob kõige vanem.",
    reverse: "Kes saab kolm ritta, see kaotab.",
    ultimate: "Sinu ruut saadab vastase sama koha lauale. Võida kolm lauda reas.",
  },
  madeRow: "Kolm reas kaotab.",
  moreBoards: "Rohkem laudu võidab.",
  moveLimit: "100 käiku.",
};

export const coach: typeof en.coach = {
  looking: "Las ma vaatan…",
  hints: {
    win: "Siin saad oma rea täis!",
    block: "Tõkesta siin, muidu ta võidab!",
    fork: "Siin saad kaks võiduvõimalust!",
    "forced-win": "Käi siia ja võit on kindel!",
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
    mirror: "Korda tema käiku vastasküljel!",
    "only-draw": "Ainult see ruut on ohutu. Muidu võib ta võita.",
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
};

export const linkFaults: typeof en.linkFaults = {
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
};
