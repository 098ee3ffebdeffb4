// Model-translated.

import type * as en from "../en/analysis";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("et");

export const analysis: typeof en.analysis = {
  title: "Analüüs",
  board: "Analüüsilaud",
  empty: "Puuduta ruutu ja proovi käiku.",
  setUpStart: "Need märgid on lauale seatud.",
  turn: (name) => `Katsetus. Käib ${name ?? "sinu pool"}.`,
  passed: (name) => `${name ? `${name} jättis` : "Sa jätsid"} käigu vahele.`,
  disproofs: {
    "lost-earlier": "Tõestatud: see seis oli juba kaotatud. Viga tehti varem.",
    "still-wins": "Tõestatud: see käik siiski võidab.",
  },
  lostFromSetUp: (name) =>
    `See seis oli juba kaotatud. ${name ?? "Sa"} saanuks kauem vastu pidada.`,
  noWayOut: (name) => `See seis oli juba kaotatud. ${name ?? "Sa"} ei saanud pääseda.`,

  why: "Miks?",
  provedWin: (name) => `Tõestatud: nii ${name ? `võidab ${name}` : "võidad sina"}.`,
  provedDraw: "Tõestatud: see on viik.",
  likelyLine: "Nii võib mäng jätkuda. (See on hinnang.)",
  backToGame: "Tagasi mängu",
  backToStart: "Tagasi algusse",

  bestFor: (name) => `Parimad käigud: ${name ?? "sina"}`,
  insteadOf: (move) => `Käigu ${move} asemel`,
  gameOver: "Mäng on läbi.",
  depth: (plies) => `sügavus ${plies}`,
  proved: "tõestatud",
  deeper: "Otsi sügavamalt",
  rank: (rank) => ["parim käik", "paremuselt teine", "paremuselt kolmas"][rank] ?? "",
  chance: (percent) => `${percent}%`,
  draws: "viik",
  wins: (marks, isShortest) =>
    marks === undefined ? "võit" : `võit ${isShortest ? "" : "kuni "}${marks} käiguga`,
  loses: (marks, isShortest) =>
    marks ? `kaotus ${isShortest ? "" : "kuni "}${marks} käiguga` : "kaotus",
  chanceOf: (name, percent) => `${name ?? "Sina"}: ${percent}%`,

  moves: "Käigud",
  tries: "Katsetused",
  pass: "pass",
  mistake: "viga",
  doubtful: "võib-olla viga",

  playFromHere: "Mängi siit edasi",
  passTurn: "Jäta käik vahele",
  reviewTry: "Vaata see üle",
  newBoard: "Uus laud",
  zoomIn: "Suurenda",
  zoomOut: "Vähenda",

  setUp: "Sea seis",
  setUpPrompt: "Puuduta ruutu, et märk panna või ära võtta.",
  place: "Pane",
  mover: "Käib",
  clear: "Tühjenda",
  done: "Valmis",

  shareTry: "Jaga seda katsetust",
  movesAsText: "Käigud tekstina",
  text: {
    copy: "Kopeeri tekst",
    copied: "Käigud on kopeeritud.",
    copyByHand: "Käigud on valitud. Kopeeri need seadme menüüst.",
  },
  saveSgf: "Salvesta SGF-ina",
};

export const records: typeof en.records = {
  open: "Ava",
  openTitle: "Ava mäng",
  openAbout:
    "Kleebi siia mäng või seis või lohista fail: käikude loend, SGF, PSQ, Gomocupi nihked, tekstina kirjutatud ruudustik või link.",
  text: "Mäng või seis",
  openText: "Ava see",
  chooseFile: "Vali fail",
  reading: "Loen…",

  game: "Mäng",
  gameOf: (game, all) => `${number(game)} / ${number(all)}`,
  moveCount: (moves) => plural(moves, { one: "# käik", other: "# käiku" }),
  previousGame: "Eelmine mäng",
  nextGame: "Järgmine mäng",
  guessedBoard: "Lauda pole nimetatud. Loe see laual",
  otherRules: "Seda mängiti teiste reeglitega, näiteks renju omadega. Hindame seda vabastiilis.",
  droppedMoves: (moves) => `Vabastiilis lõpeb see varem. Lõpust on välja jäetud käike: ${moves}.`,
  unlisted: (games) => `Failis on veel mänge, mida loendis pole: ${number(games)}.`,
  skipped: (games, first) => `Kirjeid, mida ei õnnestunud lugeda: ${number(games)}. ${first}`,

  cannotOpen: (cause) => `Seda ei saa avada. ${cause}`,
  tooLarge: (megabytes) => `See on suurem kui lubatud ${megabytes} MB.`,
  isImage: "See on pilt, aga lugeda saab ainult teksti.",
  unreadable: "Faili ei õnnestunud lugeda.",
  atLine: (line, cause) => `Rida ${number(line)}: ${cause}`,
  badMove: (move, text, cause) => `käik ${move} (${text}) ${cause}.`,
  badBoard: (text) =>
    `${text} pole terve laud, millel saab mängida. Kirjuta ette laud, näiteks 5x5/4 (neli reas), suurusega 3x3 kuni 20x20.`,
  faults: {
    "no-record": () => "Selles pole ühtki mängu ega seisu.",
    "too-many-moves": ({ limit = 0 }) => `mängus võib olla kuni ${number(limit)} käiku.`,
    "wrong-move-number": ({ text }) => `käigu number ${text} ei sobi eelnevate käikudega.`,
    "unclear-continuation": () =>
      "need käigud võivad jätkata eelmist rida või olla omaette mäng. Ühenda read või kirjuta käikude ette laud.",
    "odd-offsets": () => "nihked käivad veeru ja rea paaridena, aga üks jääb üle.",
    "offsets-need-board": () => "nihete jaoks on vaja lauda.",
    "uneven-picture": () =>
      "selle pildi read ei moodusta lauda. Igas reas peab olema sama palju ruute.",
    "impossible-marks": () => "sellise seisuni ei saa jõuda. Mäng oleks varasema reaga lõppenud.",
    "no-set-up": () => "selles mängus ei piisa märkidest. Vaja on käike.",
    "bad-psq-line": ({ text }) => `„${text}“ on käikude vahel, kus peab olema veerg, rida ja aeg.`,
    "bad-sgf": ({ text }) => `„${text}“ pole SGF.`,
    "unclosed-sgf": () => "sulg on sulgemata. Fail võib olla poolik.",
    "sgf-too-deep": ({ limit = 0 }) => `variante võib üksteise sees olla kuni ${number(limit)}.`,
    "sgf-of-other-game": ({ text }) => `see on mõni teine mäng (${text}).`,
    "late-set-up": () => "märke saab lauale seada ainult enne esimest käiku.",
  },
  impossibleSetUp: "Sellise seisuni ei saa jõuda. Mäng oleks varasema reaga lõppenud.",

  myGames: "Minu mängud",
  noGames: (most) => `Ükski mäng pole veel lõppenud. Siin hoitakse viimast ${most} mängu.`,
  notSaved: "See brauser ei saanud viimaseid mänge salvestada. Need püsivad lehe sulgemiseni.",
  notDeleted: "See brauser ei saanud loendit muuta.",
  against: (level) => `Roboto, ${level}`,
  results: { won: "Sa võitsid", lost: "Sa kaotasid", drawn: "Viik" },
  wonBy: (mark) => `${mark} võitis`,
  remove: "Kustuta",
  removed: "Kustutatud.",
};
