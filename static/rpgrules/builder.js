import { classWhenHas } from "../hall/has.js";

classWhenHas("#builder", ".error:not(:empty)", "faulty");

const form = document.querySelector("#builder");
const update = form.querySelector("#update");
const changed = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

function step(button) {
  const stepper = button.closest(".stepper");
  const field = stepper.querySelector("input");
  const next = (Number.parseInt(field.value.normalize("NFKC"), 10) || 0) + Number(button.dataset.step);
  field.value = Math.min(Math.max(next, stepper.dataset.lowest), stepper.dataset.highest);
  changed(field);
}

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (button) step(button);
});

// Enter in a field presses the form's first button, which only a page without scripts needs.
update.hidden = true;
update.addEventListener("click", (event) => {
  event.preventDefault();
  changed(form);
});

// htmx asks a moment after a change. An answer that arrives in that moment is already out of date.
let isStale = false;
form.addEventListener("input", () => {
  isStale = true;
});
form.addEventListener("htmx:beforeRequest", () => {
  isStale = false;
});
form.addEventListener("htmx:beforeOnLoad", (event) => {
  if (isStale) event.preventDefault();
});
