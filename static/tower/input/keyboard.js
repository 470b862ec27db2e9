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
const SIGNS = { ".": "Period", "/": "Slash", "?": "Slash" };
const FOCUSABLE = "button:not(:disabled), a[href], input, select, summary";

const isShown = (element) => element.getClientRects().length > 0;

/**
 * The key that its label names, whatever the layout: on AZERTY, Q is where A is elsewhere. Digits, other scripts and
 * input methods go by position, which is where their key caps have the digits and the Latin letters.
 */
function codeOf({ key, code }) {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^[0-9]$/.test(key)) return `Digit${key}`;
  if (code.startsWith("Digit") || !/^[!-~]$/.test(key)) return code;
  return SIGNS[key] ?? "";
}

function moveFocus(dialog, direction) {
  const stops = [...dialog.querySelectorAll(FOCUSABLE)].filter(isShown);
  const onward = direction === "right" || direction === "down";
  const from = stops.indexOf(document.activeElement);
  stops.at(from < 0 ? Math.min(1, stops.length - 1) : (from + (onward ? 1 : -1)) % stops.length)?.focus();
}

export function watchKeys({ push, cancel, inspect }) {
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const { repeat, target } = event;
    const code = codeOf(event);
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
