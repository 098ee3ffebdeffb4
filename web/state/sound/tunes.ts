export interface Note {
  hertz: number;
  /** Seconds from the start of the tune. */
  at: number;
  /** Seconds until it has died away. */
  lasts: number;
  /** From 0 to 1. */
  loudness: number;
  wave: OscillatorType;
}

/** Semitones above middle C. */
function pitch(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}

/** A xylophone-like note: the fundamental, and a brief overtone two octaves up. */
function chime(semitones: number, at: number, lasts: number, loudness = 0.5): Note[] {
  return [
    { hertz: pitch(semitones), at, lasts, loudness, wave: "sine" },
    { hertz: pitch(semitones + 24), at, lasts: lasts / 5, loudness: loudness / 6, wave: "sine" },
  ];
}

function melody(semitones: number[], beat: number): Note[] {
  return semitones.flatMap((note, index) =>
    chime(note, index * beat, index === semitones.length - 1 ? 0.8 : 0.35),
  );
}

/** A gong's partials are not whole multiples of its note. */
const GONG: Note[] = [1, 1.48, 2.09, 2.76, 3.9].map((ratio, index) => ({
  hertz: 165 * ratio,
  at: 0,
  lasts: 1.5 - index * 0.2,
  loudness: 0.45 / (index + 1),
  wave: "sine",
}));

/** A silence that lasts until the next tick, because some speakers take a second to wake. */
const STAY_AWAKE: Note = { hertz: pitch(0), at: 0, lasts: 1.3, loudness: 0, wave: "sine" };

export const TUNES = {
  move: chime(7, 0, 0.18, 0.6),
  tock: [{ hertz: pitch(12), at: 0, lasts: 0.04, loudness: 0.08, wave: "triangle" }, STAY_AWAKE],
  tick: [{ hertz: pitch(24), at: 0, lasts: 0.05, loudness: 0.25, wave: "triangle" }, STAY_AWAKE],
  gong: GONG,
  win: [...melody([7, 12, 16, 19, 16, 24], 0.1), ...chime(12, 0.5, 0.8, 0.3)],
  loss: melody([9, 7, 4, 5], 0.17),
  draw: melody([7, 9, 7], 0.15),
  knock: melody([12, 19], 0.12),
} satisfies Record<string, Note[]>;

export type SoundName = keyof typeof TUNES;
