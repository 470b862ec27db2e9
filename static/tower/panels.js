// The dialog for all that the server lays out: shops, drafts, the anvil, the bag, an ending.

import { confirmed, toast } from "../lobby/messages.js";
import { whenIdle } from "./input/moving.js";
import { act, ask, isIdle, isStillCurrent, retire, run } from "./run.js";

const dialog = document.getElementById("panel");
const toastLine = document.getElementById("toast");
const alerts = toastLine.parentElement;
let duePanel = null; // the run's own panel, to come back to after a look into the bag

export const kindShown = () => dialog.open && dialog.querySelector("[data-kind]").dataset.kind;
const byKey = (key) => dialog.querySelector(`[data-key="${CSS.escape(key)}"]`);
const mustStay = () => run.view.ending || run.view.panel === "draft";

function fill(html) {
  const before = kindShown();
  const { scrollTop } = dialog;
  const focus = document.activeElement.dataset.key;
  const opened = [...dialog.querySelectorAll("details[open][data-key]")].map(({ dataset }) => dataset.key);
  alerts.append(toastLine); // it may have been lent to this dialog
  dialog.innerHTML = html;
  if (!dialog.open) dialog.showModal();
  const isRefresh = before === kindShown();
  if (isRefresh) for (const key of opened) byKey(key)?.toggleAttribute("open", true);
  ((isRefresh && focus && byKey(focus)) || document.getElementById("panel-title")).focus({ preventScroll: true });
  dialog.scrollTop = isRefresh ? scrollTop : 0;
}

/** Follows an answer, which carries a panel whenever one should be open. */
export function followPanel(html) {
  const isDue = run.view.panel || run.view.ending;
  duePanel = isDue ? html : null;
  if (isDue) run.showing = null;
  if (html && (isDue || run.showing)) fill(html);
  else if (!run.showing) dialog.close();
}

export async function showPanel(subject) {
  const answer = await ask({ do: "show", subject });
  if (answer.refused) return toast(answer.text);
  run.showing = subject.name === "bag" ? subject : null;
  fill(answer.panel);
}

export const isPanelOpen = () => dialog.open;

async function sendFrom(button) {
  const { intent, why, confirm } = button.dataset;
  if (why) return toast(why);
  if (!(await isStillCurrent(confirm ? confirmed(confirm) : true))) return;
  if (!isIdle()) return;
  button.setAttribute("aria-busy", true);
  await act(JSON.parse(intent));
  button.removeAttribute("aria-busy");
}

// One bench of the anvil is open at a time.
dialog.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches(".bench[open]")) return;
    for (const bench of dialog.querySelectorAll(".bench")) bench.open = bench === target;
  },
  true,
);

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  const wasInBag = run.showing !== null;
  run.showing = null;
  toastLine.hidden ||= dialog.contains(toastLine); // it spoke of this panel
  alerts.append(toastLine);
  if (mustStay() || (wasInBag && duePanel)) return duePanel && fill(duePanel);
  document.getElementById("map").focus();
  if (run.view.panel) whenIdle(() => run.view.panel && act({ do: "close" }));
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || !run.view) return;
  const { intent, show, id } = button.dataset;
  if (intent) sendFrom(button);
  else if (button.id === "retire") retire(confirmed);
  else if (show) showPanel({ name: show, id: Number(id ?? 0) });
});
