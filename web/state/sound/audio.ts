import { effect } from "@preact/signals";
import { afterPaint } from "../../foundation/ui/after-paint";
import { preferences } from "../preferences/preferences";
import type { Note } from "./tunes";

const VOLUME = 0.35;
/** A sound that cannot start within this many milliseconds is dropped, not played late. */
const MAX_DELAY = 400;

/** The events in which a browser may let sound or speech start. */
export const GESTURES = ["pointerup", "click", "keydown"];

/** Absent until the first tap or key with the sound on. */
let audioContext: Promise<AudioContext> | undefined;
/** The same context, once it exists. */
let readyContext: AudioContext | undefined;
/** The browser has let this context start, so it needs no more gestures. */
let isUnlocked = false;
/** The sound that is playing. A new sound stops it, so sounds never overlap. */
let currentSound: GainNode | undefined;
/** Counts requests to play or stop. A request that is no longer the latest is dropped. */
let latestRequest = 0;

export function playNotes(notes: Note[], volume = VOLUME): void {
  if (!audioContext || !preferences.peek().sound) return;
  const request = stopSound();
  const asked = performance.now();
  const play = async (context: AudioContext): Promise<void> => {
    await context.resume();
    isUnlocked = true;
    if (request !== latestRequest) return;
    if (performance.now() - asked > MAX_DELAY) return suspend();
    currentSound = new GainNode(context, { gain: volume });
    scheduleNotes(notes, currentSound);
  };
  audioContext.then(play).catch(() => undefined);
}

/** Browsers allow sound only after a tap or a key. */
export function unlockAudioOnGesture(): void {
  for (const type of GESTURES) addEventListener(type, unlock, true);
  // The capturing listeners above run before a tap switches the sound on, so also listen after it.
  addEventListener("click", unlock);

  effect(() => {
    if (!preferences.value.sound) suspend();
  });
}

function unlock(): void {
  if (!preferences.peek().sound || typeof AudioContext === "undefined") return;
  // After a call or a locked screen, iOS may never resume the context. A new one works.
  if (readyContext?.state === "interrupted") {
    readyContext.close().catch(() => undefined);
    readyContext = audioContext = undefined;
  }
  if (audioContext) {
    if (!isUnlocked) readyContext?.resume().catch(() => undefined);
    return;
  }
  isUnlocked = false;
  audioContext = createContext();
  // A silent note starts the context, which is suspended again when the note ends.
  playNotes([{ hertz: 440, at: 0, lasts: 0.05, loudness: 1, wave: "sine" }], 0);
}

/**
 * This is slow, so it waits until the result of the tap has been painted. A browser that does not
 * track user activation (Safari before 16.4) may have forgotten the tap by then, so it cannot wait.
 */
async function createContext(): Promise<AudioContext> {
  if ("userActivation" in navigator) {
    await new Promise<void>((resolve) => afterPaint(() => afterPaint(resolve)));
  }
  readyContext = new AudioContext();
  return readyContext;
}

/**
 * Chromium's first `AudioContext` blocks the page until the browser's audio service has started.
 * Naming the default speaker starts that service in the background, and plays nothing.
 */
export function warmUpAudio(): void {
  if (preferences.peek().sound) new Audio().setSinkId?.("default").catch(() => undefined);
}

function scheduleNotes(notes: Note[], output: GainNode): void {
  const audio = output.context;
  output.connect(audio.destination);
  let sounding = notes.length;
  for (const { hertz, at, lasts, loudness, wave } of notes) {
    const start = audio.currentTime + at;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(loudness, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + lasts);
    const oscillator = new OscillatorNode(audio, { type: wave, frequency: hertz });
    oscillator.connect(envelope).connect(output);
    oscillator.onended = () => {
      if (--sounding === 0 && currentSound === output) suspend();
    };
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}

function stopSound(): number {
  currentSound?.disconnect();
  currentSound = undefined;
  return ++latestRequest;
}

/** A running context keeps the audio hardware awake, even in silence. */
function suspend(): void {
  stopSound();
  audioContext?.then((context) => context.suspend()).catch(() => undefined);
}
