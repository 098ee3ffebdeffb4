import type * as en from "../en/lab";
import { numbersIn } from "../numbers";

const { number, plural } = numbersIn("et");

export const lab: typeof en.lab = {
  title: "Kuidas Roboto mõtleb",
  solved:
    "Trips-traps-trull on lahendatud: kui keegi ei eksi, jääb mäng alati viiki. Arvuti jõuab kõik mängud läbi proovida.",
  show: "Näita",
  parts: { code: "Sõnad ja kood", rules: "Reeglid", tree: "Puu" },
  order: "Roboto järgib esimest sobivat reeglit.",
  rules: {
    "hold-back": { name: "Hoia tagasi", about: "Saaksin oma rea täis, aga käin mujale." },
    "leave-open": { name: "Jäta lahti", about: "Näen sinu rida ja jätan selle sulle." },
    "make-room": {
      name: "Tee ruumi",
      about: "Käin nii, et sul oleks kõige rohkem võimalusi võita.",
    },
    "no-choice": { name: "Valikut pole", about: "Kui muud ei ole, võtan selle, mis on." },
    any: { name: "Käi kuhu juhtub", about: "Valin juhuslikult ühe tühja ruudu." },
    win: { name: "Võida", about: "Kui saan rea täis teha, siis teen." },
    "sometimes-block": {
      name: "Vahel tõkesta",
      about: "Märkan sinu rida vaid pooltel kordadel.",
    },
    block: { name: "Tõkesta", about: "Kui sina saaksid rea täis, panen märgi ette." },
    fork: { name: "Kahvel", about: "Teen korraga kaks võiduvõimalust." },
    centre: { name: "Keskkoht", about: "Keskelt läheb läbi neli rida, võtan selle." },
    corner: { name: "Nurk", about: "Nurgast läheb läbi kolm rida." },
    edge: { name: "Serv", about: "Järele on jäänud ainult serv." },
    "fastest-win": {
      name: "Võida kiiresti",
      about: "Loen käigud iga võiduni ja valin kiireima.",
    },
    "never-lose": { name: "Ära kaota", about: "Jätan kõrvale iga ruudu, mis võiks kaotada." },
    trap: { name: "Sea lõks", about: "Ohututest ruutudest valin selle, kus võid eksida." },
  },
  seen: "Seekord märkan.",
  overlooked: "Seekord ei märka.",
  bigBoards: {
    playmate: "Suurel laual käib ta märkide lähedale, aga mitte sinu ridadele ette.",
    beginner: "Suurel laual käib ta kuhugi märkide lähedale.",
    easy: "Suurel laual teeb ta sama märkide lähedal.",
    medium: "Suurel laual ehitab ta ka ridu ja märkab enamikku avatud ridadest.",
    hard: "Suurel laual vaatab ta mõne käigu ette.",
    master: "Suurel laual otsib ta ühe sekundi ja tõestab, mida suudab.",
  },

  steps: {
    board: { name: "Laud", about: "Laud on loend. Igas ruudus on X, O või mitte midagi." },
    tap: { name: "Puudutus", about: "Leht leiab sinu sõrme all oleva ruudu numbri." },
    check: { name: "Kas on vaba?", about: "Võetud ruutu käia ei saa." },
    turn: { name: "Kelle kord?", about: "Loe käigud kokku. Kui arv on paaris, käib alustaja." },
    place: { name: "Pane märk", about: "Märk läheb loendisse selle numbri kohale." },
    row: { name: "Kolm reas?", about: "Loe igas suunas, mitu sama märki läbi selle ruudu läheb." },
    full: { name: "Kas viik?", about: "Kui pole rida ega tühja ruutu, on viik." },
    draw: { name: "Joonista märk", about: "X on kaks pliiatsitõmmet ja O üks." },
  },
  everyMove: "Iga käik",
  robotosRules: (level) => `Kuidas valib ${level}`,
  codeOf: (step) => `Sammu „${step}“ kood`,
  ran: "läbitud",
  didNotFit: "ei sobinud",
  decided: "otsustas",
  invitation: "Tee käik ja vaata, millised sammud läbitakse.",
  refused: "See ruut on võetud. Käik peatus sammul „Kas on vaba?“.",
  passed: "Sinu käik läbis kõik sammud.",
  chose: (rule) => `Roboto valis reegli „${rule}“ järgi.`,
  youWon: "„Kolm reas?“ vastas jah. Sina võitsid!",
  robotoWon: "Kolm reas!",
  drawn: "Laud on täis: viik.",

  games: (count) => plural(count, { one: "# mäng", other: "# mängu" }),
  results: (x, draws, o) =>
    `X võidab ${number(x)}, O võidab ${number(o)} ja viiki jääb ${number(draws)}.`,
  value: (winner) => (winner ? `${winner} võidab` : "Viik"),
  picks: (mover, winner) =>
    winner === mover
      ? `${mover}-l on võitev käik, seega liigub üles võit.`
      : winner
        ? `Iga ${mover} käik kaotab, seega liigub üles ${winner} võit.`
        : `${mover} saab parimal juhul viigi, seega liigub üles viik.`,
  leaf: "Siin mäng lõpeb. Selle tulemus liigub üles.",
  goDown: "Alla minekuks puuduta lauda. Silt näitab tulemust, kui mõlemad mängivad parimal viisil.",
  wayUp: "Tee tagasi üles",
  start: "Tühi laud",
  best: "parim",
  fromMyGame: "Alusta minu mängust",
};
