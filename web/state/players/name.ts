export const MAX_NAME_LENGTH = 15;

/** The longest emoji take 15 code units each. A longer name can only be stacked combining marks. */
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 20;

/**
 * A character that draws something by itself. No Unicode property covers the last few: the blank
 * Braille pattern, the object replacement, the null notehead and two blank hieroglyphs.
 */
const VISIBLE =
  /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{Mark}\p{Noncharacter_Code_Point}\u2800\ufffc\u{1d159}\u{13441}\u{13442}]/u;

export type NameCheck = { name: string } | { problem: "empty" | "long" };

export function checkName(typed: string): NameCheck {
  const name = typed.trim().replace(/\s+/g, " ");
  if (!VISIBLE.test(name)) return { problem: "empty" };
  if (name.length > MAX_CODE_UNITS || lengthOf(name) > MAX_NAME_LENGTH) return { problem: "long" };
  return { name };
}

/** Characters as a person counts them: a family emoji is one. */
function lengthOf(text: string): number {
  // Firefox has Segmenter only since 125; code points are the next best count.
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text)].length;
}
