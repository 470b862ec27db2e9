// A drone for each theme, and a heartbeat at low health.

import { settings, withSettings } from "../settings.js";
import { playSound } from "./sounds.js";
import { onceAudible } from "./synth.js";

const BEAT = 950;
const LOUDNESS = 0.035;
const GLIDE = 0.6;
let drone = null;
let wanted = null;
let heart = null;

function tune() {
  if (!drone) return;
  const { audio, level, filter, strings } = drone;
  level.gain.setTargetAtTime(wanted && settings.drone ? LOUDNESS : 0, audio.currentTime, GLIDE);
  if (!wanted) return;
  const [root, interval, brightness] = wanted;
  filter.frequency.setTargetAtTime(brightness, audio.currentTime, GLIDE);
  for (const [index, pitch] of [root, root * 1.006, root * 2 ** (interval / 12)].entries()) {
    strings[index].frequency.setTargetAtTime(pitch, audio.currentTime, GLIDE);
  }
}

/** `chord` is a root in hertz, an interval in semitones and a brightness in hertz; null is silence. */
export function setAmbience(chord, isLow) {
  if (chord !== wanted) {
    wanted = chord;
    tune();
  }
  if (isLow) heart ??= setInterval(() => playSound("heartbeat"), BEAT);
  else {
    clearInterval(heart);
    heart = null;
  }
}

onceAudible((audio, output) => {
  const level = new GainNode(audio, { gain: 0 });
  const filter = new BiquadFilterNode(audio, { type: "lowpass" });
  const strings = [0, 1, 2].map(() => new OscillatorNode(audio, { type: "sawtooth", frequency: 80 }));
  filter.connect(level).connect(output);
  for (const string of strings) {
    string.connect(filter);
    string.start();
  }
  drone = { audio, level, filter, strings };
  tune();
});
withSettings(tune);
