// The sound of each event. `p` raises the pitch, so that a chain climbs link by link.

import { hiss, tone } from "./synth.js";

const STEP_UP = 2 ** (2 / 12);
const LONGEST_CLIMB = 10;

function melody(notes, gap, note = {}) {
  for (const [index, from] of notes.entries()) {
    tone({ wave: "triangle", time: gap * 2.5, gain: 0.16, ...note, from, delay: index * gap });
  }
}

function thud(p, gain = 0.35) {
  tone({ from: 170 * p, to: 55 * p, time: 0.12, gain });
  hiss({ from: 1800 * p, to: 500, time: 0.07, gain: gain * 0.7 });
}

const SOUNDS = {
  step: () => hiss({ band: "lowpass", from: 380 + Math.random() * 160, time: 0.05, gain: 0.12 }),
  bump: () => tone({ from: 110, to: 80, time: 0.06, gain: 0.15 }),
  hit: thud,
  crit(p) {
    thud(p, 0.5);
    tone({ wave: "square", from: 1320 * p, to: 1760 * p, time: 0.14, gain: 0.07 });
  },
  hurt() {
    tone({ wave: "sawtooth", from: 150, to: 60, time: 0.18, gain: 0.2 });
    thud(0.7);
  },
  miss: () => hiss({ from: 700, to: 3200, time: 0.14, gain: 0.16, attack: 0.05 }),
  fire: (p) => hiss({ band: "lowpass", from: 400 * p, to: 2200 * p, time: 0.3, gain: 0.35, attack: 0.05 }),
  frost: (p) => melody([2093 * p, 1568 * p, 2637 * p], 0.04, { wave: "sine", time: 0.25, gain: 0.08 }),
  lightning(p) {
    tone({ wave: "sawtooth", from: 1900 * p, to: 120 * p, time: 0.14, gain: 0.11 });
    hiss({ band: "highpass", from: 3500, time: 0.09, gain: 0.16 });
  },
  venom(p) {
    for (const delay of [0, 0.06, 0.13]) tone({ from: 220 * p, to: (480 + delay * 1500) * p, time: 0.07, delay });
  },
  reaction(p) {
    hiss({ band: "lowpass", from: 2600 * p, to: 150, time: 0.4, gain: 0.45 });
    melody([392 * p, 587 * p], 0.05);
  },
  slain: (p) => tone({ wave: "triangle", from: 420 * p, to: 90 * p, time: 0.25, gain: 0.25 }),
  tick: () => melody([1250, 940], 0.09, { wave: "square", time: 0.03, gain: 0.07 }),
  blast: () => hiss({ band: "lowpass", from: 1100, to: 70, time: 0.45, gain: 0.6 }),
  alert: () => tone({ wave: "square", from: 520, to: 780, time: 0.08, gain: 0.05 }),
  coin: () => melody([1319, 1976], 0.06, { wave: "sine", gain: 0.12 }),
  find: () => melody([659, 880, 1109], 0.06),
  heal: () => melody([523, 659, 784], 0.07, { wave: "sine" }),
  door() {
    tone({ wave: "square", from: 900, to: 600, time: 0.04, gain: 0.07 });
    hiss({ from: 250, to: 520, time: 0.3, gain: 0.3, delay: 0.05 });
  },
  anvil: () => melody([1175, 1768, 2490], 0.004, { wave: "sine", time: 0.6, gain: 0.12 }),
  fail: () => melody([294, 220], 0.12),
  level: () => melody([523, 659, 784, 1047], 0.08),
  climb: () => melody([262, 330, 392, 523, 659], 0.07),
  boss: () => melody([110, 104, 82], 0.22, { wave: "sawtooth", time: 0.8, gain: 0.13 }),
  victory: () => melody([392, 523, 659, 784, 659, 784, 1047], 0.14),
  death: () => melody([330, 294, 262, 196], 0.26),
  heartbeat() {
    for (const delay of [0, 0.19]) tone({ from: 85, to: 45, time: 0.15, gain: delay ? 0.3 : 0.45, delay });
  },
};

export function playSound(name, link = 0) {
  SOUNDS[name](STEP_UP ** Math.min(link, LONGEST_CLIMB));
}
