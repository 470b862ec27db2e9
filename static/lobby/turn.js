// Calls a player to their turn: by the tab's title until they respond, and by a chime if wanted.

import { afterEachPush } from "./pushes.js";

const SETTING = "duskhall-chime";
const LATEST_CHIME = 1500;
const plainTitle = document.title;
const toggle = document.getElementById("chime");
let lastTurn = "";
let audio = null;

// iOS suspends audio whenever the screen locks or another app plays, and leaves it so.
const resume = () => audio.resume().catch(() => {});

async function chime() {
  if (!audio || !toggle.checked) return;
  if (audio.state !== "running") {
    const askedAt = performance.now();
    await resume();
    if (performance.now() - askedAt > LATEST_CHIME) return; // it had to wait for a tap
  }
  for (const [delay, pitch] of [
    [0, 660],
    [0.14, 880],
  ]) {
    const at = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency: pitch });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.5);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.5);
  }
}

function respond() {
  document.title = plainTitle;
  if (!toggle.checked) return;
  audio ??= new AudioContext(); // a browser allows it only after a tap
  if (audio.state !== "running") resume();
}

afterEachPush((now) => {
  const task = document.querySelector("[data-turn]");
  const turn = task ? `${now.phase} ${task.dataset.turn}` : "";
  if (turn === lastTurn) return;
  lastTurn = turn;
  document.title = turn ? `${document.body.dataset.yourTurn} · ${plainTitle}` : plainTitle;
  if (turn && !task.matches(".hushed")) chime();
});

toggle.checked = localStorage.getItem(SETTING) === "true";
toggle.addEventListener("change", () => {
  localStorage.setItem(SETTING, toggle.checked);
  respond();
  chime();
});
for (const type of ["pointerup", "touchend", "keydown"]) document.addEventListener(type, respond);
