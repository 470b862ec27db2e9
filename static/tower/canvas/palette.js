// The map is dark in both themes, so its colours are fixed. They are tokens of static/tower/play.css.

const styles = getComputedStyle(document.documentElement);
const NAMES = "void ink lantern safe fair costly fatal mana gold fire frost lightning venom".split(" ");

export const colours = Object.fromEntries(NAMES.map((name) => [name, styles.getPropertyValue(`--map-${name}`).trim()]));

export const font = (pixels) => `800 ${Math.round(pixels)}px ${styles.getPropertyValue("--sans")}`;

/** A six-digit colour, made see-through. */
export function faded(colour, opacity) {
  const alpha = Math.round(Math.max(0, Math.min(opacity, 1)) * 255);
  return colour + alpha.toString(16).padStart(2, "0");
}
