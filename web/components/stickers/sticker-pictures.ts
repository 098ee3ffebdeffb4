import alienMonster from "emoji:alien-monster";
import balloon from "emoji:balloon";
import butterfly from "emoji:butterfly";
import chipmunk from "emoji:chipmunk";
import comet from "emoji:comet";
import crab from "emoji:crab";
import deer from "emoji:deer";
import flyingSaucer from "emoji:flying-saucer";
import hedgehog from "emoji:hedgehog";
import helicopter from "emoji:helicopter";
import honeybee from "emoji:honeybee";
import kite from "emoji:kite";
import ladyBeetle from "emoji:lady-beetle";
import mushroom from "emoji:mushroom";
import octopus from "emoji:octopus";
import rabbitFace from "emoji:rabbit-face";
import raccoon from "emoji:raccoon";
import rainbow from "emoji:rainbow";
import ringedPlanet from "emoji:ringed-planet";
import rocket from "emoji:rocket";
import smallAirplane from "emoji:small-airplane";
import snail from "emoji:snail";
import spoutingWhale from "emoji:spouting-whale";
import tropicalFish from "emoji:tropical-fish";
import turtle from "emoji:turtle";
import type { Step } from "../../state/progress/journey";

export const STICKER_PICTURES: Record<Step, string> = {
  row: ladyBeetle,
  "beat-playmate": rabbitFace,
  win: honeybee,
  "beat-beginner": butterfly,
  block: snail,
  "beat-easy": hedgehog,
  fork: mushroom,
  "beat-medium": chipmunk,
  "block-fork": raccoon,
  "beat-hard": deer,
  opening: tropicalFish,
  draw: turtle,
  "draw-master": spoutingWhale,
  "open-row": crab,
  "win-6x6": octopus,
  "block-open-row": balloon,
  "win-9x9": kite,
  "forced-win": helicopter,
  "win-15x15": rainbow,
  vanishing: smallAirplane,
  "win-vanishing": rocket,
  reverse: ringedPlanet,
  "win-reverse": alienMonster,
  ultimate: comet,
  "win-ultimate": flyingSaucer,
};
