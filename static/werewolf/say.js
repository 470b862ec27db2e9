// The buttons of table talk. Those that name a seat are made from the seats on the page.

import { context } from "../lobby/context.js";
import { afterEachPush } from "../lobby/pushes.js";

const dialog = document.getElementById("say-dialog");

function addChip(row, target) {
  const { topic, answer } = row.dataset;
  const chip = document.createElement("button");
  chip.type = "button";
  chip.innerHTML = `<span class="who"><b class="no">${target}</b><bdi></bdi></span>`;
  Object.assign(chip.dataset, {
    key: ["say", topic, answer, target].filter(Boolean).join("-"),
    command: topic,
    with: JSON.stringify({ target, answer }),
    close: "",
  });
  return row.appendChild(chip);
}

/** Changes buttons in place, so that a push never takes the focus from one. */
function showOpenRemarks() {
  const open = document.querySelector("[data-remarks]")?.dataset.remarks.split(" ") ?? [];
  const seats = [...document.querySelectorAll(".village .seat")];
  for (const button of dialog.querySelectorAll("[data-remark]")) button.hidden = !open.includes(button.dataset.remark);
  for (const row of dialog.querySelectorAll("[data-topic]")) {
    const { topic } = row.dataset;
    for (const [index, seat] of seats.entries()) {
      const chip = row.children[index] ?? addChip(row, index + 1);
      const isPastTalkingOf = topic !== "report" && seat.querySelector(".dead") !== null;
      chip.hidden = !open.includes(topic) || seat.dataset.seat === context().seat || isPastTalkingOf;
      chip.querySelector("bdi").textContent = seat.querySelector(".name").textContent;
    }
    while (row.children.length > seats.length) row.lastChild.remove();
  }
  for (const group of dialog.querySelectorAll("[role=group]")) {
    group.hidden = !group.querySelector("button:not([hidden])");
  }
  document.getElementById("say-closed").hidden = open.length > 0;
}

document.addEventListener("click", ({ target }) => target.closest("[data-remarks]") && showOpenRemarks(), true);
afterEachPush(() => dialog.open && showOpenRemarks());
