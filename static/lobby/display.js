// The table display: it narrates each piece of news, then the cue of each new phase.

import { keepAwake } from "./awake.js";
import { afterEachPush } from "./pushes.js";
import { open } from "./socket.js";

const { dataset } = document.body;
const stream = document.getElementById("stream");
const narrate = document.getElementById("narrate");
const caption = document.getElementById("caption");
const tongue = dataset.language.split("-")[0];
let sentencesTold = null;

function voice() {
  const voices = window.speechSynthesis?.getVoices().filter(({ lang }) => lang.startsWith(tongue)) ?? [];
  return voices.find(({ lang }) => /^zh.CN/.test(lang)) ?? voices[0];
}

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const who of copy.querySelectorAll(".who")) {
    const parts = { seat: who.querySelector(".no").textContent, name: who.querySelector("bdi").textContent };
    who.replaceWith(dataset.spokenSeat.replace(/{(\w+)}/g, (_, part) => parts[part]));
  }
  return copy.textContent
    .replace(/\s+/g, " ")
    .replace(/[,，]\s*([,.:，。：、])/g, "$1")
    .trim();
}

function tell(elements) {
  if (!elements.length) return;
  caption.replaceChildren(...elements.flatMap((element) => [...element.cloneNode(true).childNodes, " "]));
  if (narrate.getAttribute("aria-pressed") !== "true" || !voice()) return;
  for (const element of elements) {
    const utterance = new SpeechSynthesisUtterance(spoken(element));
    utterance.voice = voice();
    utterance.lang = voice().lang;
    speechSynthesis.speak(utterance);
  }
}

const cue = () => [...document.querySelectorAll("[data-cue]")];

// A browser speaks only after a tap.
narrate.addEventListener("click", () => {
  const isOn = narrate.getAttribute("aria-pressed") !== "true" && Boolean(voice());
  narrate.setAttribute("aria-pressed", isOn);
  document.getElementById("no-voice").hidden = Boolean(voice());
  if (isOn) tell(cue());
  else window.speechSynthesis?.cancel();
});

afterEachPush((now, before) => {
  if (now.language !== dataset.language) location.reload();
  const sentences = [...stream.querySelectorAll(".line.event p > span")];
  if (now.match !== before.match) caption.replaceChildren();
  const news = now.match === before.match ? sentences.slice(sentencesTold) : [];
  sentencesTold = sentences.length;
  // At the end the log is sent again with every secret in it, which is too much to read out.
  const ended = now.mode === "over" && before.mode !== "over";
  tell([...(ended ? sentences.slice(-1) : news), ...(now.phase !== before.phase ? cue() : [])]);
  stream.scrollTop = stream.scrollHeight;
});

voice(); // some browsers load their voices only once asked
keepAwake();
open();
