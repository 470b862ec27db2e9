// Keys. A direction goes to the hero; any other key presses the button that names it in `data-keys`.

const DIRECTIONS = {
  ArrowUp: "up",
  ArrowRight: "right",
  ArrowDown: "down",
  ArrowLeft: "left",
  KeyW: "up",
  KeyD: "right",
  KeyS: "down",
  KeyA: "left",
};
const FOCUSABLE = "button:not(:disabled), a[href], input, select, summary";

const isShown = (element) => element.getClientRects().length > 0;

function moveFocus(dialog, direction) {
  const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter(isShown);
  const onward = direction === "right" || direction === "down";
  const from = stops.indexOf(document.activeElement);
  stops.at(from < 0 ? Math.min(1, stops.length - 1) : (from + (onward ? 1 : -1)) % stops.length)?.focus();
}

export function watchKeys({ push, cancel, inspect }) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    // By position, so that they work on any layout and with an input method on.
    const { code, repeat, target } = event;
    const direction = DIRECTIONS[code] ?? DIRECTIONS[event.key];
    const dialog = document.querySelector("dialog[open]");
    if (direction) {
      if (target.matches(".log, .hero-side:focus-visible, select, [type=range]")) return;
      event.preventDefault();
      if (!dialog) push(direction, repeat);
      else if (!repeat) moveFocus(dialog, direction);
      return;
    }
    if (code === "Escape" && !dialog) return cancel();
    if (code === "KeyX") return repeat || inspect();
    if (["Enter", "Space"].includes(code) && target.matches(FOCUSABLE)) return;
    const named = (dialog ?? document).querySelectorAll(`[data-keys~="${CSS.escape(code)}"]`);
    const button = [...named].find(isShown);
    if (!button) return;
    event.preventDefault();
    if (!repeat) button.click();
  });
}
