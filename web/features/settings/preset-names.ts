import babyChick from "emoji:front-facing-baby-chick";
import hotBeverage from "emoji:hot-beverage";
import trophy from "emoji:trophy";

export const PRESET_NAMES = ["little", "classic", "coffee"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

export const PRESET_PICTURES: Record<PresetName, string> = {
  little: babyChick,
  classic: trophy,
  coffee: hotBeverage,
};
