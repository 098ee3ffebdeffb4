// Chooses among a device's voices. Browsers describe them unreliably, each in its own way.

type Voice = Pick<SpeechSynthesisVoice, "name" | "voiceURI" | "lang" | "localService" | "default">;

/** Apple's sound effects. Their names may be translated, so a URI's last word counts too. */
const JOKE =
  /(^|\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|(Pipe )?Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)$/;
/** Hard for a child to understand, but better than silence. */
const ROBOTIC =
  /eloquence|espeak|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
/** Apple's ordinary English voices. Chrome gives no URIs, so it may hide a joke under a translation. */
const PLAIN = /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa)\b/;

/**
 * The best voice for a language such as "en", given the browser's own language tags. Only local
 * voices are used, because a remote one would send the players' names to a server.
 */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  language: string,
  browserTags: readonly string[],
): V | undefined {
  // Chrome on Android lists every region, installed or not. The device's own is the likeliest.
  const regions = [...browserTags.map(parseTag), new Intl.Locale(language).maximize()]
    .filter((locale) => locale?.language === language && locale.region)
    .map((locale) => locale?.region);
  const preferences: ((voice: V) => boolean)[] = [
    (voice) => !isNamed(voice, ROBOTIC),
    ...regions.map((region) => (voice: V) => parseTag(voice.lang)?.region === region),
    // Safari marks every voice, which then narrows nothing.
    (voice) => voice.default,
    (voice) => isNamed(voice, PLAIN),
  ];
  const usable = voices.filter(
    (voice) =>
      voice.localService && parseTag(voice.lang)?.language === language && !isNamed(voice, JOKE),
  );
  return preferences.reduce(
    (best, prefers) => (best.some(prefers) ? best.filter(prefers) : best),
    usable,
  )[0];
}

function isNamed({ name, voiceURI }: Voice, pattern: RegExp): boolean {
  return pattern.test(name) || pattern.test(voiceURI);
}

/** Also reads Android's forms: "en_us" in Chrome, and "eng-US-f000" in Firefox. */
function parseTag(tag: string): Intl.Locale | undefined {
  const start = /^[a-z]{2,3}(-[a-z]{2})?\b/i.exec(tag.replaceAll("_", "-"));
  return start ? new Intl.Locale(start[0]) : undefined;
}
