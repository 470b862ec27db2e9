// What follows every push, on a player's page and on a display alike.

import { refreshHas } from "../hall/has.js";
import { showTime } from "./clock.js";
import { context } from "./context.js";
import "./layout.js";
import { arrangeSeats } from "./ring.js";

const { body } = document;
const panels = new Map();
let before = {};

// A reconnect sends every panel again. Those that are already showing are left alone.
body.addEventListener("htmx:oobBeforeSwap", ({ detail }) => {
  const { id } = detail.target;
  if (id === "stream") return;
  const html = new XMLSerializer().serializeToString(detail.fragment);
  detail.shouldSwap = panels.get(id) !== html;
  if (id === "stage" && detail.shouldSwap) panels.clear();
  panels.set(id, html);
});

body.addEventListener("htmx:wsBeforeMessage", () => {
  before = { ...context() };
});

/** Calls back with the page's context after the push and before it. */
export function afterEachPush(callback) {
  body.addEventListener("htmx:wsAfterMessage", () => callback(context(), before));
}

afterEachPush((now) => {
  refreshHas();
  arrangeSeats(now.seat);
  showTime();
});
