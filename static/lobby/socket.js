// The room's socket. htmx swaps the panels that arrive; this module keeps the socket alive and
// resends every request until the server has answered it.

const RESEND_EVERY = 3000;
const PING_AFTER = 15000; // of silence
const SILENCE_LIMIT = 8000;
const RECONNECT = 4000;
const NO_SESSION = 4401;
const NOT_A_MEMBER = 4403;
const TOO_MUCH = 4429;

const holder = document.getElementById("link");
const offline = document.getElementById("offline");
const outage = document.getElementById("outage");
const unanswered = new Map();
let wire = null;
let waitingSince = null;
let heardAt = 0;
let clockOffset = Date.now() - performance.now();
let hasHeard = false;
let isShutOut = false;

/** Milliseconds to add to this device's clock to get the server's. */
export let clockSkew = 0;

function newId() {
  // crypto.randomUUID does not exist on plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}

function transmit(entry) {
  if (!wire) return;
  entry.wasResent = entry.sentAt > 0;
  entry.sentAt = Date.now();
  waitingSince ??= entry.sentAt;
  wire.sendImmediately(entry.text);
}

/** Resolves with the answer, which has `refused` and `text` if nothing was changed. */
export function send(request) {
  return new Promise((resolve) => {
    const id = newId();
    const entry = { text: JSON.stringify({ id, ...request }), resolve, sentAt: 0, isPing: request.do === "ping" };
    unanswered.set(id, entry);
    transmit(entry);
  });
}

async function ping() {
  if (!wire) return;
  const askedAt = Date.now();
  const { now } = await send({ do: "ping" });
  const roundTrip = Date.now() - askedAt;
  if (now && roundTrip >= 0 && roundTrip < RESEND_EVERY) clockSkew = now * 1000 - (askedAt + roundTrip / 2);
}

/** A new element gets a new socket at once. Closing a dead one could take a minute. */
function connect() {
  wire = null;
  waitingSince = null;
  const link = document.createElement("div");
  link.setAttribute("hx-ext", "ws");
  link.setAttribute("ws-connect", document.body.dataset.socket);
  htmx.swap(holder, link.outerHTML, { swapStyle: "innerHTML", settleDelay: 0 });
}

/** Whether this device's clock has been set since the last look. */
function hasClockStepped() {
  const before = clockOffset;
  clockOffset = Date.now() - performance.now();
  return Math.abs(clockOffset - before) > 1000;
}

function watch() {
  if (!wire) return;
  if (hasClockStepped()) {
    waitingSince = null;
    for (const entry of unanswered.values()) entry.sentAt = 0;
    ping();
  }
  if (!waitingSince && Date.now() - heardAt > PING_AFTER) ping();
  if (waitingSince && Date.now() - waitingSince > SILENCE_LIMIT) {
    offline.hidden = false;
    connect();
  }
  for (const entry of unanswered.values()) {
    if (Date.now() - entry.sentAt > RESEND_EVERY) transmit(entry);
  }
}

/** Tells the page that a moderator may have something to say. */
function nudge() {
  document.dispatchEvent(new Event("nudge"));
}

function showOutage(text) {
  if (outage.textContent !== text) outage.textContent = text;
  outage.hidden = !text;
}

function heedPulse({ now, trouble, text }) {
  // It has the time only if the server's clock has stepped.
  if (now) ping();
  else showOutage(trouble ? text : "");
}

function wake() {
  if (document.hidden || isShutOut) return;
  if (wire) ping();
  else connect();
}

holder.addEventListener("htmx:wsOpen", ({ detail }) => {
  wire = detail.socketWrapper;
  showOutage("");
  if (hasHeard) nudge(); // one may have been missed
  for (const [id, entry] of unanswered) {
    if (entry.isPing) unanswered.delete(id);
    else transmit(entry);
  }
  ping();
});

holder.addEventListener("htmx:wsBeforeMessage", (event) => {
  waitingSince = null;
  hasHeard = true;
  heardAt = Date.now();
  offline.hidden = true;
  if (!event.detail.message.startsWith("{")) return;
  event.preventDefault();
  const answer = JSON.parse(event.detail.message);
  if (answer.nudge) nudge();
  else if (answer.id === null && !answer.refused) heedPulse(answer);
  const entry = unanswered.get(answer.id);
  entry?.resolve({ ...answer, wasResent: entry.wasResent });
  unanswered.delete(answer.id);
});

holder.addEventListener("htmx:wsClose", ({ detail }) => {
  const { code } = detail.event;
  wire = null;
  waitingSince = null;
  isShutOut = [NO_SESSION, NOT_A_MEMBER, TOO_MUCH].includes(code);
  if (code === NOT_A_MEMBER) location.assign(`${location.pathname}?gone`);
  else if (code === NO_SESSION && hasHeard) location.reload();
  else if (isShutOut) document.getElementById("shut-out").hidden = false;
  else {
    offline.hidden = false;
    setTimeout(() => wire || connect(), code === RECONNECT ? 300 : 500 + Math.random() * 2000);
  }
});

export function open() {
  // The extension would retry after some close codes only, and wait up to a minute.
  htmx.config.wsReconnectDelay = () => 2 ** 31 - 1;
  connect();
  setInterval(watch, 1000);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
}
