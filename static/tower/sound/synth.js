// Two instruments, a tone and a hiss, from which every sound is made.

import { settings, withSettings } from "../settings.js";

const LOUDNESS = 0.5;
const SILENT = 0.0001;
let audio = null;
let output = null;
let noise = null;
const whenReady = [];

/** A browser lets sound resume only after a touch or a key. */
function matchSettings() {
  if (settings.sound && !document.hidden) audio?.resume();
  else audio?.suspend();
}

/** Done as the page opens, since it may take long enough to delay a first step. */
function prepare() {
  if (audio || !settings.sound) return;
  audio = new AudioContext();
  output = new GainNode(audio, { gain: LOUDNESS });
  output.connect(new DynamicsCompressorNode(audio)).connect(audio.destination);
  noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  for (const callback of whenReady) callback(audio, output);
}

export function onceAudible(callback) {
  whenReady.push(callback);
}

function sound(source, last, glide, { from, to = from, time = 0.12, gain = 0.2, delay = 0, attack = 0.005 }) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: SILENT });
  glide.setValueAtTime(from, start);
  glide.exponentialRampToValueAtTime(to, start + time);
  envelope.gain.setValueAtTime(SILENT, start);
  envelope.gain.exponentialRampToValueAtTime(gain, start + attack);
  envelope.gain.exponentialRampToValueAtTime(SILENT, start + time);
  last.connect(envelope).connect(output);
  source.start(start);
  source.stop(start + time);
}

export function tone({ wave = "sine", ...note }) {
  if (audio?.state !== "running") return;
  const source = new OscillatorNode(audio, { type: wave });
  sound(source, source, source.frequency, note);
}

export function hiss({ band = "bandpass", ...note }) {
  if (audio?.state !== "running") return;
  const source = new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
  const filter = source.connect(new BiquadFilterNode(audio, { type: band }));
  sound(source, filter, filter.frequency, note);
}

addEventListener("pointerup", matchSettings);
addEventListener("keydown", matchSettings);
document.addEventListener("visibilitychange", matchSettings);
withSettings(() => {
  setTimeout(prepare);
  matchSettings();
});
