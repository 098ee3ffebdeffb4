export const LONGEST_NAME = 15;

/** The longest emoji take 15 code units each. More than this is marks piled on a letter. */
const MOST_CODE_UNITS = LONGEST_NAME * 20;

export type NameCheck = { name: string } | { problem: "empty" | "long" };

export function checkName(typed: string): NameCheck {
  const name = typed.trim().replace(/\s+/g, " ");
  if (!/[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}]/u.test(name)) {
    return { problem: "empty" };
  }
  if (name.length > MOST_CODE_UNITS || lengthOf(name) > LONGEST_NAME) return { problem: "long" };
  return { name };
}

/** Characters as a person counts them: a family emoji is one. */
function lengthOf(text: string): number {
  // Firefox has Segmenter only since 125; code points are the next best count.
  return [...(Intl.Segmenter ? new Intl.Segmenter().segment(text) : text)].length;
}

/** Keeps a right-to-left name from rearranging the sentence around it. */
export function isolate(name: string): string {
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_Control}]/u;
  return rightToLeft.test(name) ? `\u2068${name}\u2069` : name;
}
