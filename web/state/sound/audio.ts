import { effect } from "@preact/signals";
import { afterPaint } from "../../foundation/ui/after-paint";
import { preferences } from "../preferences/preferences";
import { type Note, type SoundName, TUNES } from "./tunes";

const VOLUME = 0.35;
/** A sound that cannot start within this many milliseconds is dropped, not played late. */
const MAX_DELAY = 400;

/** Absent until the first tap or key with the sound on. */
let audioContext: Promise<AudioContext> | undefined;
/** The sound that is playing. A new sound stops it, so sounds never overlap. */
let currentSound: GainNode | undefined;
/** Counts requests to play or stop. A request that is no longer the latest is dropped. */
let latestRequest = 0;

export function playSound(name: SoundName, volume = VOLUME): void {
  if (!audioContext || !preferences.peek().sound) return;
  const request = stopSound();
  const asked = performance.now();
  const play = async (context: AudioContext): Promise<void> => {
    await context.resume();
    if (request !== latestRequest) return;
    if (performance.now() - asked > MAX_DELAY) return suspend();
    currentSound = new GainNode(context, { gain: volume });
    scheduleNotes(TUNES[name], currentSound);
  };
  audioContext.then(play).catch(() => undefined);
}

/**
 * Browsers allow sound only after a tap or a key, and Safari only if it starts very soon after.
 * Creating the `AudioContext` is slow, so it waits until the result of that tap has been painted.
 */
export function unlockAudioOnGesture(): void {
  const unlock = (): void => {
    if (audioContext || !preferences.peek().sound || typeof AudioContext === "undefined") return;
    audioContext = new Promise<void>((resolve) => afterPaint(() => afterPaint(resolve))).then(
      () => new AudioContext(),
    );
    // A silent note starts the context, which is suspended again when the note ends.
    playSound("tick", 0);
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, unlock, true);
  // The capturing listeners above run before a tap switches the sound on, so also listen after it.
  addEventListener("click", unlock);

  effect(() => {
    if (!preferences.value.sound) suspend();
  });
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
