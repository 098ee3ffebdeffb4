/** Keeps a right-to-left name from rearranging the sentence around it. */
export function bidiIsolate(name: string): string {
  const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_Control}]/u;
  return rightToLeft.test(name) ? `\u2068${name}\u2069` : name;
}
