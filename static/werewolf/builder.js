// The board builder counts taps. The server judges the board, with the rules that deal it.

import { openDialog } from "../hall/dialogs.js";

const slotsOf = (builder) => [...builder.querySelectorAll("[data-role]")];

function setCount(slot, count) {
  slot.dataset.count = count;
  slot.querySelector("b").textContent = count;
}

function judge(builder) {
  const picked = slotsOf(builder).filter(({ dataset }) => dataset.count !== "0");
  const cards = picked.map(({ dataset }) => dataset.role + dataset.count).join("-");
  const bar = builder.querySelector(".verdict-bar");
  bar.querySelector("button").disabled = true; // it stands for the board before this tap
  const request = htmx.ajax("GET", builder.dataset.verdict, { source: bar, target: bar, values: { cards } });
  request.catch(() => {}); // a later tap replaced it
}

document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!target.matches(".verdict-bar")) return;
  const builder = target.closest(".builder");
  const { board, link } = target.firstElementChild.dataset;
  builder.querySelector(".copyable input").value = link;
  for (const field of builder.querySelectorAll("[name=cards]")) field.value = board;
  if (!builder.closest("dialog")) history.replaceState(null, "", `?cards=${board}`);
});

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".builder :is([data-step], [data-saved])");
  if (!button) return;
  const builder = button.closest(".builder");
  if (button.dataset.step) {
    const slot = button.parentElement;
    const count = Number(slot.dataset.count) + Number(button.dataset.step);
    setCount(slot, count > Number(slot.dataset.most) ? 0 : Math.max(count, 0));
  } else {
    for (const slot of slotsOf(builder)) {
      const found = button.dataset.saved.match(new RegExp(`(?:^|-)${slot.dataset.role}(\\d*)(?:-|$)`));
      setCount(slot, found ? found[1] || 1 : 0);
    }
    builder.scrollIntoView();
  }
  judge(builder);
});

document.addEventListener("answered", ({ target, detail }) => {
  if (target.id !== "use-board") return;
  if (detail.refused) judge(target.closest(".builder"));
  else for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
});

document.addEventListener("change", ({ target }) => {
  if (target.name === "template" && target.value === "handPicked") openDialog("builder");
});
