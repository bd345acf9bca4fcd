// The board's sounds, each a few short, dying tones.

import { settings } from "../settings";

export type Sound = "lift" | "wood" | "seeds" | "harvest" | "spared" | "refused" | "summons";

/** Seconds from the start, hertz, loudness, and seconds to die away. */
type Tone = [delay: number, pitch: number, gain: number, decay: number];

const knock = (delay: number, gain = 1): Tone[] => [
  [delay, 310, 0.16 * gain, 0.08],
  [delay, 740, 0.09 * gain, 0.045],
  [delay, 1650, 0.04 * gain, 0.02],
];
const click = (delay: number, gain = 1): Tone[] => [
  [delay, 2100, 0.05 * gain, 0.02],
  [delay, 3350, 0.025 * gain, 0.012],
];

/** Each sound, and how far into its frame the seeds strike. */
const sounds: Record<Sound, { at: number; tones: Tone[] }> = {
  lift: { at: 0, tones: [...click(0, 0.7), ...click(0.035, 0.5), ...click(0.08, 0.6), ...click(0.11, 0.3)] },
  wood: { at: 0.5, tones: [...knock(0), ...knock(0.07, 0.25)] },
  seeds: { at: 0.5, tones: [...knock(0, 0.6), ...click(0), ...click(0.045, 0.45)] },
  harvest: {
    at: 0.7,
    tones: [...knock(0), ...click(0.04), ...knock(0.08, 0.5), ...click(0.13, 0.6), [0.02, 587, 0.06, 0.45]],
  },
  spared: {
    at: 0,
    tones: [
      [0, 440, 0.07, 0.3],
      [0.16, 330, 0.07, 0.45],
    ],
  },
  refused: { at: 0, tones: [[0, 170, 0.14, 0.1]] },
  summons: { at: 0, tones: [523, 659, 784].map((pitch, nth) => [0.14 * nth, pitch, 0.12, 0.6]) },
};

let context: AudioContext | undefined;

/** Browsers allow sound only after a gesture. Listens for one, and returns how to stop listening. */
export function awaitGesture(): () => void {
  const wake = () => {
    if (!settings.get().sound || navigator.userActivation?.hasBeenActive === false) return;
    try {
      context ??= new AudioContext();
      if (context.state !== "running") context.resume().catch(() => {});
    } catch {
      // Without audio the game is silent.
    }
  };
  // Opening the audio device can be slow, and must not hold up the answer to a tap.
  const soon = () => void setTimeout(wake);
  if (navigator.userActivation?.hasBeenActive) soon();
  addEventListener("pointerup", soon);
  addEventListener("keyup", soon);
  return () => {
    removeEventListener("pointerup", soon);
    removeEventListener("keyup", soon);
  };
}

/** Plays a sound in time with a frame of so many milliseconds. */
export function play(sound: Sound | undefined, duration = 0): void {
  if (!sound || context?.state !== "running" || !settings.get().sound) return;
  const { at, tones } = sounds[sound];
  const begin = context.currentTime + (at * duration) / 1000;
  // No two seeds sound alike.
  const detune = 300 * (Math.random() - 0.5);
  for (const [delay, frequency, gain, decay] of tones) {
    const start = begin + delay;
    const tone = new OscillatorNode(context, { frequency, detune: decay < 0.2 ? detune : 0 });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(gain, start + 0.002);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + decay);
    tone.connect(envelope).connect(context.destination);
    tone.start(start);
    tone.stop(start + decay + 0.01);
  }
}
