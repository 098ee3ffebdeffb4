// Covers: web/state/sound/voices.ts
//
// The lists imitate what the Readium Speech project reports of each browser.

import { expect, test } from "vitest";
import { chooseVoice } from "../../web/state/sound/voices";

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const apple = (name: string, lang: string, id: string) =>
  voice(name, lang, { voiceURI: `com.apple.${id}`, default: true });

const JOKES = [
  apple("Albert", "en-US", "speech.synthesis.voice.Albert"),
  apple("Mauvaises nouvelles", "en-US", "speech.synthesis.voice.BadNews"),
];
const ROBOT = apple("Eddy", "en-US", "eloquence.en-US.Eddy");
const SAFARI = [
  ...JOKES,
  ROBOT,
  apple("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
  apple("Fred", "en-US", "speech.synthesis.voice.Fred"),
  apple("Samantha", "en-US", "voice.compact.en-US.Samantha"),
];
const CHROME_ON_A_FRENCH_MAC = [voice("Bulles", "en-US"), voice("Samantha", "en-US")];
const FIREFOX_ON_ANDROID = ["spa-ES-f000", "eng-GB-f000", "eng-US-f000", "est-EE-f000"].map((tag) =>
  voice(tag, tag),
);
const CHROME_ON_ANDROID = ["es_ES", "en_AU", "en_GB", "en_us", "et_EE"].map((tag) =>
  voice(tag, tag),
);
const PORTUGUESE = ["pt_PT", "pt_BR"].map((tag) => voice(tag, tag));
const WINDOWS = [
  voice("Google US English", "en-US", { localService: false }),
  voice("David", "en-US"),
  voice("Zira", "en-US", { default: true }),
  voice("Nameless", ""),
];

test.for([
  ["Safari", "en", "en-US", "Samantha", SAFARI],
  ["Safari", "en", "en-GB", "Daniel", SAFARI],
  ["Safari", "en", "et-EE", "Samantha", SAFARI],
  ["Safari", "et", "et-EE", undefined, SAFARI],
  ["Safari without its plain voices", "en", "en-US", "Eddy", [...JOKES, ROBOT]],
  ["Safari with only jokes", "en", "en-US", undefined, JOKES],
  ["Chrome on a Mac", "en", "fr-FR", "Samantha", CHROME_ON_A_FRENCH_MAC],
  ["Firefox on Android", "en", "en", "eng-US-f000", FIREFOX_ON_ANDROID],
  ["Firefox on Android", "et", "en-US", "est-EE-f000", FIREFOX_ON_ANDROID],
  ["Chrome on Android", "en", "en-GB", "en_GB", CHROME_ON_ANDROID],
  ["Chrome on Android", "en", "et-EE", "en_us", CHROME_ON_ANDROID],
  ["Chrome on Android", "et", "et-EE", "et_EE", CHROME_ON_ANDROID],
  ["Firefox on Android", "es", "es-MX", "spa-ES-f000", FIREFOX_ON_ANDROID],
  ["Chrome on Android", "pt", "pt-PT", "pt_PT", PORTUGUESE],
  ["Chrome on Android", "pt", "en-GB", "pt_BR", PORTUGUESE],
  ["Windows", "en", "en-US", "Zira", WINDOWS],
] as const)("%s reads %s, on a device in %s, with %s", ([, language, device, name, voices]) => {
  expect(chooseVoice(voices, language, [device])?.name).toBe(name);
});
