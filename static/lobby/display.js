// The table display. The latest news, the cue of the phase and the latest remark each have a line, and are read aloud.

import { keepAwake } from "./awake.js";
import { afterEachPush } from "./pushes.js";
import { open } from "./socket.js";
import { fallSilent, speak, voiceFor } from "./voice.js";

const MOST_SENTENCES = 10; // more at once is a skip to the end, or a long disconnection
const { dataset } = document.body;
const [stream, narrate, newsLine, cueLine, remarkLine] = ["stream", "narrate", "news", "cue", "remark"].map((id) =>
  document.getElementById(id),
);
let sentencesTold = 0;

const all = (selector) => [...document.querySelectorAll(selector)];
const voice = () => voiceFor(dataset.language);
const isRemark = (sentence) => sentence.closest("[data-remark]") !== null;

function spoken(element) {
  const copy = element.cloneNode(true);
  for (const who of copy.querySelectorAll(".who")) {
    const parts = { seat: who.querySelector(".no")?.textContent, name: who.querySelector("bdi").textContent };
    who.replaceWith(parts.seat ? dataset.spokenSeat.replace(/{(\w+)}/g, (_, part) => parts[part]) : parts.name);
  }
  return copy.textContent
    .replace(/\s+/g, " ")
    .replace(/[,，]\s*([,.:，。：、])/g, "$1")
    .trim();
}

function show(line, elements) {
  line.replaceChildren(...elements.flatMap((element) => [...element.cloneNode(true).childNodes, " "]));
}

function read(elements) {
  if (narrate.getAttribute("aria-pressed") !== "true" || !voice()) return;
  for (const element of elements) speak(spoken(element), voice(), !isRemark(element));
}

/** Of too many sentences, the last pieces of news. */
function abridged(sentences) {
  if (sentences.length <= MOST_SENTENCES) return sentences;
  const news = sentences.filter((sentence) => !isRemark(sentence));
  const chapter = all("#stream .line.event h3").at(-1);
  const isLatest = (sentence) => chapter?.compareDocumentPosition(sentence) & Node.DOCUMENT_POSITION_FOLLOWING;
  return (news.length > MOST_SENTENCES ? news.filter(isLatest) : news).slice(-MOST_SENTENCES);
}

/** What the table is to be told of where the game now stands, if that has changed. */
function newCue(now, before) {
  if (now.mode === "waiting") return before.mode === "playing" ? all("#stopped") : null;
  if (now.stoppedAt) return before.stoppedAt ? null : all("#paused");
  if (before.stoppedAt && now.mode === "playing") return all("#resumed").concat(all("[data-cue]"));
  return now.phase === before.phase ? null : all("[data-cue]");
}

// A browser speaks only after a tap.
narrate.addEventListener("click", () => {
  const isOn = narrate.getAttribute("aria-pressed") !== "true" && Boolean(voice());
  narrate.setAttribute("aria-pressed", isOn);
  document.getElementById("no-voice").hidden = Boolean(voice());
  if (!isOn) fallSilent();
  else read([cueLine.textContent ? cueLine : narrate]); // on iOS the first words must come with the tap
});

afterEachPush((now, before) => {
  if (now.language !== dataset.language) location.reload();
  const sentences = all("#stream .line.event p > span");
  const isSameMatch = now.match === before.match;
  const fresh = isSameMatch ? abridged(sentences.slice(sentencesTold)) : [];
  const [news, remarks] = [fresh.filter((it) => !isRemark(it)), fresh.filter(isRemark)];
  const cue = newCue(now, before);
  sentencesTold = sentences.length;
  if (news.length || !isSameMatch) show(newsLine, news);
  if (cue || !isSameMatch) show(cueLine, cue ?? []);
  if (remarks.length || now.phase !== before.phase) show(remarkLine, remarks.slice(-1));
  read([...fresh, ...(cue ?? [])]);
  stream.scrollTop = stream.scrollHeight;
});

voice(); // some browsers load their voices only once asked
keepAwake();
open();
