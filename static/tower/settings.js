// This device's preferences. Each is a checkbox with `data-setting`, whose markup holds the default.

const KEY = "duskhall-tower";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const listeners = [];

export const settings = JSON.parse(localStorage.getItem(KEY) ?? "{}");

export function remember(name, value) {
  settings[name] = value;
  localStorage.setItem(KEY, JSON.stringify(settings));
  for (const listener of listeners) listener();
}

/** Calls back now, and after each change. */
export function withSettings(listener) {
  listeners.push(listener);
  listener();
}

export const isStill = () => stillness.matches || settings.still;

for (const box of document.querySelectorAll("[data-setting]")) {
  const name = box.dataset.setting;
  settings[name] ??= box.checked;
  box.checked = settings[name];
  box.addEventListener("change", () => remember(name, box.checked));
}
