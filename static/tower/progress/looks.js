// The lantern and the companion that a run's owner has chosen.

import { drawArt } from "../canvas/art.js";

const { lantern, companion } = JSON.parse(document.getElementById("looks").textContent);

export const lanternLight = lantern?.light;

/** The pen stands at the hero's feet, facing the hero's way. */
export function drawLooks(pen, size, breath) {
  if (companion) drawArt(pen, companion.id, -size * 0.68, -size * 0.44, size * 0.46);
  if (lantern) drawArt(pen, lantern.id, size * 0.2, -size * (1.08 + breath(2) * 0.03), size * 0.48);
}
