// The table's sounds, made in the browser.

import { stored } from "./storage";

/** Off until it is asked for, since thirty phones may share a room. */
export const wantsSound = stored<boolean>("sound");

/** Pitches are in hertz, and each lasts `length` seconds. */
const SOUNDS = {
  turn: { wave: "sine", pitches: [660, 880], length: 0.14 },
  dice: { wave: "triangle", pitches: [310, 240, 280, 190], length: 0.05 },
  tick: { wave: "sine", pitches: [1200], length: 0.04 },
} as const;
const LOUDNESS = 0.2;

let output: AudioContext | undefined;

/** A browser lets a page make a sound only from a press, so each press opens the way. */
export function openSound(): Promise<void> {
  if (wantsSound.get()) output ??= new AudioContext();
  return output?.resume() ?? Promise.resolve();
}

export function playSound(name: keyof typeof SOUNDS): void {
  if (!wantsSound.get() || output?.state !== "running") return;
  const { wave, pitches, length } = SOUNDS[name];
  for (const [place, frequency] of pitches.entries()) {
    const start = output.currentTime + place * length;
    const note = new OscillatorNode(output, { type: wave, frequency });
    const volume = new GainNode(output);
    volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(output.destination);
    note.start(start);
    note.stop(start + length);
  }
}
