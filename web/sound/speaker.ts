import { effect } from "@preact/signals";
import { preferences } from "../preferences/preferences";
import { type Note, type SoundName, TUNES } from "./tunes";

const VOLUME = 0.35;
/** A sound that cannot start within this many milliseconds is dropped, not played late. */
const FRESH_FOR = 400;

let context: AudioContext | undefined;
/** There is one voice: a new sound cuts off the one before, so that none pile up. */
let voice: GainNode | undefined;

export function playSound(name: SoundName): void {
  if (!context || !preferences.peek().sound) return;
  silence();
  const mine = new GainNode(context, { gain: VOLUME });
  voice = mine;
  const asked = performance.now();
  context.resume().then(
    () => {
      if (voice !== mine) return;
      if (performance.now() - asked < FRESH_FOR) perform(TUNES[name], mine);
      else rest();
    },
    () => undefined,
  );
}

/** Browsers allow sound only after a tap or a key, and Safari only if it starts during one. */
export function wakeSpeakerOnTouch(): void {
  const open = (): void => {
    if (preferences.peek().sound && typeof AudioContext !== "undefined") {
      context ??= new AudioContext();
    }
  };
  let hasStarted = false;
  const start = (): void => {
    open();
    if (hasStarted || !context) return;
    hasStarted = true;
    // One unheard note starts the device, and its end puts the context back to rest.
    voice = new GainNode(context, { gain: 0 });
    perform(TUNES.tick, voice);
  };
  // Opening the device takes a moment, which passes unnoticed while the finger is down.
  addEventListener("pointerdown", open, true);
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, start, true);

  effect(() => {
    if (!preferences.value.sound) rest();
  });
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

function silence(): void {
  voice?.disconnect();
  voice = undefined;
}

/** A running context keeps the audio hardware awake, even in silence. */
function rest(): void {
  silence();
  context?.suspend().catch(() => undefined);
}
