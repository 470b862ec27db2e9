// Puts a frame on the page: the game's panels, and the log up to that moment.

import { classWhenHas, refreshHas } from "../hall/has.js";
import "../lobby/layout.js";
import { arrangeSeats } from "../lobby/ring.js";

const stream = document.getElementById("stream");
const parser = document.createElement("template");

export function followLog() {
  stream.scrollTop = stream.scrollHeight;
}

function showPanels(panels) {
  const focusKey = document.activeElement.dataset.key;
  // The stage comes first, since it holds the others.
  for (const [id, html] of Object.entries(panels)) document.getElementById(id).innerHTML = html;
  if (focusKey) document.querySelector(`[data-key="${focusKey}"]`)?.focus({ preventScroll: true });
  // Cards lie face up here, so a tap on them only shows them larger.
  for (const cards of document.querySelectorAll("[data-peek][aria-pressed]")) {
    cards.dataset.open = cards.dataset.peek;
    cards.setAttribute("aria-label", document.getElementById("card-title").textContent);
    cards.removeAttribute("aria-pressed");
  }
}

/** Gives how much new text there is to read. */
function showLines({ at, afresh, lines }, isStep) {
  stream.setAttribute("aria-live", isStep && !afresh ? "polite" : "off");
  if (afresh) stream.replaceChildren();
  for (const line of stream.querySelectorAll(".latest")) line.classList.remove("latest");
  while (Number(stream.lastElementChild?.dataset.at) > at) stream.lastElementChild.remove();
  for (const [moment, html] of lines) {
    parser.innerHTML = html;
    parser.content.firstElementChild.dataset.at = moment;
    stream.append(parser.content);
  }
  let letters = 0;
  for (let line = stream.lastElementChild; Number(line?.dataset.at) === at; line = line.previousElementSibling) {
    line.classList.add("latest");
    // A Chinese character takes about as long to read as three letters.
    letters += line.textContent
      .replace(/\s+/g, " ")
      .replace(/\p{Script=Han}/gu, "...")
      .trim().length;
  }
  refreshHas();
  followLog();
  return letters;
}

export function show(frame, viewpoint, isStep) {
  showPanels(frame.panels);
  refreshHas();
  arrangeSeats(viewpoint);
  document.dispatchEvent(new CustomEvent("replay:shown", { detail: { isStep } }));
  return showLines(frame, isStep);
}

classWhenHas("main", "#aside:not(:empty)", "has-thoughts");
classWhenHas("main", ".to-aside :checked", "has-bots-only");
classWhenHas("dialog .row", ":scope > [data-peek]", "has-peek");
document.querySelector(".filters").addEventListener("change", followLog);
new ResizeObserver(followLog).observe(stream);
