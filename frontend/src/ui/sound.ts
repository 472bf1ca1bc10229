// The table's few sounds are synthesised, so there is nothing to download.

import { settings } from "../settings";

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture. Opening the device is slow, so it waits its turn.
addEventListener("click", () => {
  if (!settings.peek().sound || audio?.state === "running") return;
  setTimeout(() => {
    audio ??= new AudioContext();
    audio.resume();
  }, 120);
});

function envelope(context: AudioContext, start: number, seconds: number, volume: number) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(0.0001, start);
  gain.gain.exponentialRampToValueAtTime(volume, start + seconds / 12);
  gain.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  gain.connect(context.destination);
  return gain;
}

function rustle(context: AudioContext, seconds: number, pitch: number, volume: number): void {
  const source = context.createBufferSource();
  source.buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  const samples = source.buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
  source.connect(filter).connect(envelope(context, context.currentTime, seconds, volume));
  source.start();
}

function pluck(context: AudioContext, pitches: number[]): void {
  for (const [order, frequency] of pitches.entries()) {
    const start = context.currentTime + order * 0.09;
    const string = new OscillatorNode(context, { type: "triangle", frequency });
    string.connect(envelope(context, start, 0.7, 0.13));
    string.start(start);
    string.stop(start + 0.7);
  }
}

const SOUNDS = {
  card: (context: AudioContext) => rustle(context, 0.09, 1400, 0.5),
  knock(context: AudioContext) {
    rustle(context, 0.07, 180, 3);
    setTimeout(() => rustle(context, 0.07, 160, 3), 170);
  },
  gather: (context: AudioContext) => rustle(context, 0.35, 2600, 0.16),
  turn: (context: AudioContext) => pluck(context, [587]),
  sweep: (context: AudioContext) => pluck(context, [392, 494, 587, 784]),
  win: (context: AudioContext) => pluck(context, [392, 494, 587, 784, 587, 784, 988]),
};

export function sound(name: keyof typeof SOUNDS): void {
  if (settings.peek().sound && audio?.state === "running") SOUNDS[name](audio);
}
