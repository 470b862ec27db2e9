import { classWhenHas } from "../hall/has.js";

classWhenHas(".calling", ":focus-visible", "has-focus");

// For every page of the rulebook, whose address changes without a reload.

const unreachable = document.querySelector("#unreachable");

for (const failure of ["htmx:sendError", "htmx:responseError"]) {
  document.addEventListener(failure, () => {
    unreachable.hidden = false;
  });
}
document.addEventListener("htmx:beforeRequest", () => {
  unreachable.hidden = true;
});

// Switching the language comes back to the build or the battle as it is now.
document.addEventListener("submit", ({ target }) => {
  const next = target.querySelector("input[name=next]");
  if (next) next.value = location.pathname + location.search;
});
