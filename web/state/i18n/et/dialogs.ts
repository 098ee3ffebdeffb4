// Model-translated.

import type * as en from "../en/dialogs";
import { NUMBERS } from "./common";

export const dialogs: typeof en.dialogs = {
  board: {
    firstPlayerWins: "Alustaja saab õige mänguga võita",
    custom: "Oma laud",
    width: "Veerge",
    height: "Ridu",
    line: "Märke reas",
    fewer: (what) => `${what}: üks vähem`,
    more: (what) => `${what}: üks rohkem`,
    limits: "Vali 3 kuni 20 veergu ja rida ning 3 kuni 6 märki reas, nii et rida mahub lauale.",
  },

  games: {
    about: {
      vanishing: "Alles jääb vaid kolm märki",
      reverse: "Kolm reas kaotab",
      ultimate: "Üheksa lauda ühes",
    },
    details: {
      vanishing:
        "Kolm reas võidab, aga tuhm märk kaob enne ja ei loe. Selle peale käia ei saa. Pärast 100 käiku on viik.",
      reverse: "Hoidu oma ridadest. Täis laud ilma reata on viik.",
      ultimate:
        "Kolm reas võidab väikese laua. Võidetud või täis laud on suletud ja sinna saadetu valib ise avatud laua. Kui kõik on suletud, võidab see, kellel on rohkem laudu.",
    },
    levelAbout: {
      playmate: "Tahab, et sina võidaksid",
      beginner: "Vaevu vaatab lauda",
      easy: "Ei märka paljut",
      medium: "Mõtleb veidi ette",
      hard: "Mõtleb kaugemale, aga on ülekavaldatav",
      master: "Mängib nii hästi, kui oskab",
    },
    showAgain: "Näita uuesti",
  },

  players: {
    saveName: "Salvesta nimi",
    forgetName: "Eemalda nimi",
    restoreName: "Too nimi tagasi",
    nameEmpty: "Kirjuta kõigepealt nimi.",
    nameLong: (most) => `See on veidi pikk. Kasuta kuni ${most} tähemärki.`,
    character: "Tegelane",
  },

  score: {
    question:
      "Igal tasemel ja mängul on oma seis. Kas alustada seda nullist ja tühjalt laualt? „Võta tagasi“ toob mõlemad tagasi.",
    reset: "Nulli seis",
    keep: "Mängi edasi",
  },

  settings: {
    presets: "Kiirvalik",
    game: "Mäng",
    levelAbout: {
      playmate: "Tahab, et sina võidaksid",
      beginner: "Käib kuhu juhtub",
      easy: "Unustab vahel tõkestada",
      medium: "Märkab alati võitu ja ohtu",
      hard: "Seab lõkse, aga on ülekavaldatav",
      master: "Mängib nii hästi, kui oskab",
    },
    mark: "Minu märk",
    marks: { x: "X", o: "O", random: "Juhuslik" },
    first: "Esimene käik",
    firsts: {
      me: "Mina",
      them: "Vastane",
      alternate: "Kordamööda",
      coin: "Mündivise",
      x: "X alustab",
    },
    fromNextGame: "Uus märk või alustaja kehtib järgmisest mängust.",
    clock: "Käigukell",
    off: "Väljas",
    next: "Järgmine mäng",
    nexts: { tap: "Puudutusega", auto: "Automaatselt" },
    look: "Välimus ja heli",
    theme: "Kujundus",
    themes: { pastel: "Pastell", notepad: "Märkmik", blossom: "Õied", garden: "Aed", night: "Öö" },
    pieces: "Märkideks on tegelased",
    moveNumbers: "Käikude numbrid ülevaates",
    rowOneAtBottom: "Suurel laual on 1. rida all",
    speech: "Loe ette",
    languageChoice: "Keel",
    scores: "Seis",
    clearScores: "Nulli seis",
    clearQuestion: "Kas nullime kõigi tasemete ja mängude seisud? Mängud ja tähed jäävad alles.",
    clearYes: "Jah, nulli",
    clearNo: "Jäta alles",
    cleared: "Seis on nullitud.",
  },

  help: {
    title: "Kuidas mängida",
    turns: "Käige kordamööda. Oma märgi panemiseks puuduta tühja ruutu.",
    turnsByTwoTaps: "Käige kordamööda. Sihtimiseks puuduta tühja ruutu, käimiseks puuduta uuesti.",
    goal: (line) => `Võidab see, kes saab esimesena ${NUMBERS[line]} märki ritta.`,
    longer: "Pikem rida võidab samuti.",
    across: "Rõhtsalt",
    down: "Püsti",
    slanting: "Viltu",
    draw: "Kui kumbki mängija ei saa rida täis, on viik.",
    keys: "Klaviatuuril liigu nooltega ning käi sisestus- või tühikuklahviga.",
    screen: {
      title: "Ekraanil",
      cards: "Käib see, kelle kaart särab. Oma kaardi muutmiseks puuduta seda.",
      score: "Seis: võidud on kaartidel, viigid keskel.",
      clock: "Kui aeg saab otsa, läheb kord üle.",
      randomMove: "Kui aeg saab otsa, tehakse sinu eest juhuslik käik.",
      hint: "Vihje näitab, kuhu käia.",
      undo: "„Võta tagasi“ tühistab sinu käigu.",
    },
    grownUps: "Täiskasvanule",
    tips: [
      "Ettelugemiseks peab seadmes olema selle keele hääl. Kui see puudub või vaikib, paigalda seadme kõneseadetes häälepakett.",
      "iPhone või iPad ei tee häält? Lülita hääletu režiim välja.",
      "Safari võib tähed ja seisu kustutada, kui mängu pole nädal aega avatud. Nende hoidmiseks vali „Jaga“, siis „Lisa avakuvale“ ja mängi sealt.",
    ],
    licences: "Litsentsid",
  },

  share: {
    link: "Link",
    code: "Lingi QR-kood",
    onlyHere:
      "See aadress töötab ainult selles arvutis. Teiste seadmete jaoks käivita mäng võtmega --host 0.0.0.0 ja ava aadress, mille see näitab.",
    copy: "Kopeeri",
    copied: "Link on kopeeritud.",
    copyByHand: "Link on valitud. Kopeeri see seadme menüüst.",
  },
};
