import { effect } from "@preact/signals";
import { afterPaint } from "../../foundation/ui/after-paint";
import { preferences } from "../preferences/preferences";
import { type Note, type SoundName, TUNES } from "./tunes";

const VOLUME = 0.35;
/** A sound that cannot start within this many milliseconds is dropped, not played late. */
const FRESH_FOR = 400;

/** Absent until the first tap or key with the sound on. */
let device: Promise<AudioContext> | undefined;
/** There is one voice: a new sound cuts off the one before, so that none pile up. */
let voice: GainNode | undefined;
/** Counts the sounds and silences asked for. Only the latest may happen. */
let wishes = 0;

export function playSound(name: SoundName, volume = VOLUME): void {
  if (!device || !preferences.peek().sound) return;
  const wish = silence();
  const asked = performance.now();
  const play = async (context: AudioContext): Promise<void> => {
    await context.resume();
    if (wish !== wishes) return;
    if (performance.now() - asked > FRESH_FOR) return rest();
    voice = new GainNode(context, { gain: volume });
    perform(TUNES[name], voice);
  };
  device.then(play).catch(() => undefined);
}

/**
 * Browsers allow sound only after a tap or a key, and Safari only if it starts within moments of
 * one. Opening the device is slow, so it waits until that tap's own frames are on the screen.
 */
export function wakeSpeakerOnTouch(): void {
  const wake = (): void => {
    if (device || !preferences.peek().sound || typeof AudioContext === "undefined") return;
    device = new Promise<void>((resolve) => afterPaint(() => afterPaint(resolve))).then(
      () => new AudioContext(),
    );
    // One unheard note starts the device, and its end puts it back to rest.
    playSound("tick", 0);
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake, true);
  // The tap that turns the sound on has passed the listeners above with the sound still off.
  addEventListener("click", wake);

  effect(() => {
    if (!preferences.value.sound) rest();
  });
}

/**
 * Chromium's first `AudioContext` blocks the page until the browser's audio service has started.
 * Naming the default speaker starts that service in the background, and plays nothing.
 */
export function warmUpSpeaker(): void {
  if (preferences.peek().sound) new Audio().setSinkId?.("default").catch(() => undefined);
}

function perform(notes: Note[], output: GainNode): void {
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
      if (--sounding === 0 && voice === output) rest();
    };
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}

function silence(): number {
  voice?.disconnect();
  voice = undefined;
  return ++wishes;
}

/** A running context keeps the audio hardware awake, even in silence. */
function rest(): void {
  silence();
  device?.then((context) => context.suspend()).catch(() => undefined);
}
