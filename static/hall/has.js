// Classes in place of CSS's :has(), which Chromium lacks before 105. They are set before the next paint.

const rules = [];

/** Brings every class up to date. Only a script that sets `checked`, or measures at once, needs to call it. */
export function refreshHas() {
  for (const { outer, inner, name } of rules) {
    for (const element of document.querySelectorAll(outer)) {
      element.classList.toggle(name, element.querySelector(inner) !== null);
    }
  }
}

/** Keeps the class `name` on each `outer` that contains an `inner`. */
export function classWhenHas(outer, inner, name) {
  rules.push({ outer, inner, name });
  refreshHas();
}

// Not `style`, which animations change on every frame.
new MutationObserver(
  (changes) => changes.some(({ attributeName }) => attributeName !== "style") && refreshHas(),
).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
for (const type of ["change", "focusin", "focusout", "keyup", "pageshow"]) addEventListener(type, refreshHas, true);
addEventListener("reset", () => requestAnimationFrame(refreshHas));

classWhenHas("label", ":checked", "has-checked");
classWhenHas("label", ":disabled", "has-disabled");
classWhenHas("label", ":focus-visible", "has-focus");
