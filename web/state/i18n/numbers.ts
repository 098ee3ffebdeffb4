/**
 * A text for each plural category of the language, with "#" for the number, as in ICU messages.
 * "other" stands in for a category that is left out, and "=0" is for exactly none.
 */
type PluralForms = Partial<Record<Intl.LDMLPluralRule | "=0", string>> & { other: string };

interface Numbers {
  /** With the language's own separator of thousands. */
  number(value: number): string;
  plural(count: number, forms: PluralForms): string;
}

export function numbersIn(language: string): Numbers {
  let rules: Intl.PluralRules | undefined;
  const number = (value: number): string => value.toLocaleString(language);
  return {
    number,
    plural(count, forms) {
      rules ??= new Intl.PluralRules(language);
      const form = (count === 0 && forms["=0"]) || (forms[rules.select(count)] ?? forms.other);
      return form.replace("#", () => number(count));
    },
  };
}
