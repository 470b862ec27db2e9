// Steps and plays through a finished match. The server draws each moment; this asks for them.

import { openDialog } from "../hall/dialogs.js";
import { show } from "./screen.js";

const PAUSE = { least: 900, perLetter: 22, most: 5000 }; // milliseconds on a moment, at 1×
const ADDRESS_EVERY = 350; // Safari refuses more than 100 changes of address in 30 seconds
const { body } = document;
const part = (id) => document.getElementById(id);
const [viewpoints, scrubber, chapterMenu, speed] = ["viewpoint", "scrubber", "chapter", "speed"].map(part);
const chapters = [...chapterMenu.options].map((option) => Number(option.value));

let stops = []; // the moments that bring news to the viewpoint shown
let shown = { at: 0, viewpoint: viewpoints.value };
let wanted = shown;
let isLoading = false;
let isPlaying = false;
let letters = 0;
let nextStep = null;
let nextAddress = null;

const before = (moments, at) => moments.findLast((moment) => moment < at) ?? 0;
const after = (moments, at) => moments.find((moment) => moment > at) ?? moments.at(-1);
const placeOf = (at) => stops.findLastIndex((stop) => stop <= at);

function showAddress() {
  nextAddress = null;
  const here = (address) => {
    const url = new URL(address, location.href);
    url.searchParams.set("as", shown.viewpoint);
    url.searchParams.set("at", shown.at);
    return url;
  };
  const address = here(location.href);
  history.replaceState(null, "", address);
  for (const field of document.querySelectorAll("[name=next]")) field.value = address.pathname + address.search;
  for (const field of document.querySelectorAll(".copyable input")) field.value = here(field.value);
  for (const { dataset } of document.querySelectorAll("[data-share]")) dataset.share = here(dataset.share);
}

function showTicks() {
  const ticks = chapters.slice(1, -1).map((chapter) => {
    const tick = document.createElement("i");
    tick.style.left = `${(100 * placeOf(chapter)) / scrubber.max}%`;
    return tick;
  });
  part("ticks").replaceChildren(...ticks);
}

function showPlace({ at, seconds }) {
  const chapter = chapters.findLast((start) => start <= at);
  chapterMenu.value = chapter;
  for (const link of document.querySelectorAll("[data-chapter]")) {
    const isCurrent = Number(link.dataset.chapter) === chapter;
    link.setAttribute("aria-current", isCurrent);
    link.search = new URLSearchParams({ as: shown.viewpoint, at: link.dataset.chapter });
  }
  const position = `${placeOf(at) + 1} / ${stops.length}`;
  part("position").textContent = position;
  part("elapsed").textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  scrubber.value = placeOf(wanted.at);
  scrubber.style.setProperty("--done", scrubber.value / scrubber.max);
  scrubber.setAttribute("aria-valuetext", `${chapterMenu.selectedOptions[0].text}, ${position}`);
  part("back").setAttribute("aria-disabled", at === 0);
  part("forward").setAttribute("aria-disabled", at === stops.at(-1));
}

function present(frame, viewpoint) {
  const isStep = viewpoint === shown.viewpoint && frame.at === after(stops, shown.at);
  shown = { at: frame.at, viewpoint };
  if (frame.stops) {
    stops = frame.stops;
    scrubber.max = stops.length - 1;
    showTicks();
  }
  letters = show(frame, viewpoint, isStep);
  showPlace(frame);
  if (!nextAddress) nextAddress = setTimeout(showAddress, ADDRESS_EVERY);
}

/** One request at a time, always for the latest wish, so that scrubbing queues nothing up. */
async function catchUp() {
  if (isLoading) return;
  isLoading = true;
  try {
    while (wanted.at !== shown.at || wanted.viewpoint !== shown.viewpoint) {
      const { at, viewpoint } = wanted;
      const query = new URLSearchParams({ as: viewpoint, at });
      if (viewpoint === shown.viewpoint) query.set("from", shown.at);
      const reply = await fetch(`${body.dataset.frames}?${query}`);
      if (reply.redirected || reply.status === 404) return location.reload(); // it is shared no longer
      present(await reply.json(), viewpoint);
    }
    part("trouble").hidden = true;
  } catch {
    wanted = shown;
    viewpoints.value = shown.viewpoint;
    scrubber.value = placeOf(shown.at);
    part("trouble").hidden = false;
    isPlaying = false;
  } finally {
    isLoading = false;
  }
  keepPlaying();
}

function go(change) {
  clearTimeout(nextStep);
  wanted = { ...wanted, ...change };
  catchUp();
}

function keepPlaying() {
  clearTimeout(nextStep);
  isPlaying &&= wanted.at < stops.at(-1);
  body.classList.toggle("playing", isPlaying);
  const pause = Math.min(PAUSE.least + PAUSE.perLetter * letters, PAUSE.most) / speed.value;
  if (isPlaying) nextStep = setTimeout(() => go({ at: after(stops, wanted.at) }), pause);
}

function pause() {
  isPlaying = false;
  keepPlaying();
}

function playOrPause() {
  if (isPlaying) return pause();
  isPlaying = true;
  body.classList.add("playing");
  go({ at: wanted.at === stops.at(-1) ? 0 : after(stops, wanted.at) });
}

function stopAt(at) {
  pause();
  go({ at });
}

function changeSpeed(by) {
  speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + by, speed.length - 1));
  keepPlaying();
}

const stepBack = () => stopAt(before(stops, stops[placeOf(wanted.at)]));
const stepOn = () => stopAt(after(stops, wanted.at));
const KEYS = {
  " ": playOrPause,
  ArrowLeft: stepBack,
  ArrowRight: stepOn,
  Home: () => stopAt(0),
  End: () => stopAt(stops.at(-1)),
  "[": () => go({ at: before(chapters, wanted.at) }),
  "]": () => go({ at: after(chapters, wanted.at) }),
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
};

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isTaken = target.matches(key === " " ? "button, select" : "select, [type=radio]");
  if (!KEYS[key] || event.ctrlKey || event.metaKey || event.altKey) return;
  if (isTaken || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  KEYS[key]();
});

document.addEventListener("click", (event) => {
  const { seat, place, chapter } = event.target.closest("[data-seat], [data-place], [data-chapter]")?.dataset ?? {};
  if (chapter && !(event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    go({ at: Number(chapter) });
  } else if (seat ?? place) {
    viewpoints.value = viewpoints.value === (seat ?? place) ? "all" : (seat ?? place);
    go({ viewpoint: viewpoints.value });
  } else if (event.target.closest("[data-open], [data-room], [data-report]")) {
    pause();
    showAddress();
  }
});

part("play").addEventListener("click", playOrPause);
part("back").addEventListener("click", stepBack);
part("forward").addEventListener("click", stepOn);
scrubber.addEventListener("input", () => stopAt(stops[scrubber.value]));
chapterMenu.addEventListener("change", () => go({ at: Number(chapterMenu.value) }));
viewpoints.addEventListener("change", () => go({ viewpoint: viewpoints.value }));
speed.addEventListener("change", keepPlaying);

const first = JSON.parse(part("first-frame").textContent);
wanted = { ...shown, at: first.at };
present(first, shown.viewpoint);
if (body.dataset.opens) openDialog(body.dataset.opens);
