// What old browsers cannot work out in CSS: the manor's size, and what an element contains.

import { classWhenHas } from "../hall/has.js";

const sizes = new ResizeObserver((changes) => {
  for (const { target, contentRect } of changes) {
    target.style.setProperty("--width", `${contentRect.width}px`);
    target.style.setProperty("--height", `${contentRect.height}px`);
  }
});
let grounds = null;

function watchGrounds() {
  if (grounds?.isConnected) return;
  sizes.disconnect();
  grounds = document.querySelector(".grounds");
  if (grounds) sizes.observe(grounds);
}

for (const type of ["htmx:wsAfterMessage", "replay:shown"]) document.addEventListener(type, watchGrounds);

classWhenHas("#stage", ".grounds", "has-manor");
classWhenHas("#stage", ".open-hand", "has-open-hands");
classWhenHas(".room", ".open-notes", "has-notes");
classWhenHas(".room", "#actions [data-turn]", "has-turn");
classWhenHas(".room", "[data-floor]", "has-floor");
classWhenHas(".escape", ".plan:not([hidden]), .aimed", "has-targets");
classWhenHas(".idle", ".urgent", "is-urgent");
classWhenHas(".notes li", ':is([aria-pressed="true"], .pressed) > .as-dangerous', "is-dangerous");
