// Spaces the seats evenly around the table, at any size of screen and of game.

const SAMPLES = 360;
const CROWDED = 13;
const NAME_HEIGHT = 20;
const FOLDED_HEIGHT = 48;
let watched = null;
const resizes = new ResizeObserver(() => place(watched));

/** A superellipse, clockwise from the top. The squarer it is, the more seats fit on it. */
function outline(width, height, squareness) {
  const bend = (value) => Math.sign(value) * Math.abs(value) ** (2 / squareness);
  const points = [{ x: 0, y: -height / 2, distance: 0 }];
  for (let step = 1; step <= SAMPLES; step++) {
    const angle = (2 * Math.PI * step) / SAMPLES;
    const x = (bend(Math.sin(angle)) * width) / 2;
    const y = (-bend(Math.cos(angle)) * height) / 2;
    const last = points.at(-1);
    // Names hang below the faces, so seats need more room one above another than side by side.
    points.push({ x, y, distance: last.distance + Math.hypot(x - last.x, (y - last.y) * 0.9) });
  }
  return points;
}

function pointAt(points, distance) {
  const index = Math.max(
    1,
    points.findIndex((point) => point.distance >= distance),
  );
  const [from, to] = [points[index - 1], points[index]];
  const share = (distance - from.distance) / (to.distance - from.distance);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function place(ring) {
  const seats = ring.querySelectorAll(".seat");
  const { clientWidth: width, clientHeight: height } = ring;
  ring.classList.toggle("folded", height <= FOLDED_HEIGHT);
  const squareness = seats.length >= CROWDED && width < 560 ? 5 : 2.3;
  const room = outline(width * 0.85, height * 0.8, squareness).at(-1).distance / seats.length;
  const face = Math.max(30, Math.min(room * 0.62, Math.min(width, height) * 0.16, Math.max(84, height / 8)));
  const points = outline(width - face - 30, height - face - NAME_HEIGHT - 14, squareness);
  const pitch = points.at(-1).distance / seats.length;
  ring.style.setProperty("--face", `${Math.round(face)}px`);
  ring.style.setProperty("--pitch", `${Math.round(Math.min(pitch - 2, face + 34))}px`);
  ring.style.setProperty("--roundness", squareness > 3 ? "24%" : "46%");
  seats.forEach((seat, index) => {
    const { x, y } = pointAt(points, index * pitch);
    seat.style.left = `${width / 2 + x}px`;
    seat.style.top = `${(height - NAME_HEIGHT) / 2 + 4 + y}px`;
  });
}

export function arrangeSeats(mySeat) {
  const ring = document.querySelector(".ring");
  if (!ring) return;
  for (const seat of ring.querySelectorAll(".seat")) {
    if (seat.dataset.seat === mySeat) seat.setAttribute("aria-current", "true");
    else seat.removeAttribute("aria-current");
  }
  if (ring === watched) return;
  watched = ring;
  ring.classList.toggle("crowded", Number(ring.dataset.seats) >= CROWDED);
  place(ring);
  resizes.disconnect();
  resizes.observe(ring);
}
