import cat from "emoji:cat-face";
import dog from "emoji:dog-face";
import dragon from "emoji:dragon-face";
import fox from "emoji:fox";
import frog from "emoji:frog";
import lion from "emoji:lion";
import panda from "emoji:panda";
import penguin from "emoji:penguin";
import teddy from "emoji:teddy-bear";
import unicorn from "emoji:unicorn";
import type { Character } from "../../foundation/core/protocol";

export const PORTRAITS: Record<Character, string> = {
  unicorn,
  teddy,
  dragon,
  cat,
  dog,
  fox,
  panda,
  frog,
  lion,
  penguin,
};
