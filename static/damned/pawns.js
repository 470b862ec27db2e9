// Walks each pawn from where it stood to where a push has put it, and lines up the turn order.

const STEP_TIME = 420;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const stoodAt = new Map();

function frame(place) {
  const [x, y, scale] = place.split(" ");
  return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
}

function walkPawns() {
  const manor = document.querySelector("[data-me]");
  if (!manor) return stoodAt.clear();
  const { spots, walker, via } = manor.querySelector("[data-spots]").dataset;
  const active = document.querySelector("[data-order]").dataset.active.split(" ");
  for (const pawn of manor.querySelectorAll("[data-pawn]")) {
    const seat = pawn.dataset.pawn;
    const at = spots.split(",")[seat - 1];
    const from = stoodAt.get(seat) ?? at;
    stoodAt.set(seat, at);
    Object.assign(pawn.style, frame(at));
    pawn.classList.toggle("active", active.includes(seat));
    pawn.classList.toggle("mine", seat === manor.dataset.me);
    if (from === at || stillness.matches) continue;
    const way = seat === walker ? [from, via, at] : [from, at];
    pawn.animate(way.map(frame), { duration: STEP_TIME * (way.length - 1), easing: "ease-in-out" });
  }
}

function lineUp() {
  const turns = document.querySelector("[data-order]")?.dataset;
  for (const place of document.querySelectorAll("[data-place]")) {
    const seat = place.dataset.place;
    place.style.order = turns.order.split(" ").indexOf(seat);
    place.classList.toggle("done", turns.done.split(" ").includes(seat));
    place.classList.toggle("active", turns.active.split(" ").includes(seat));
  }
}

document.addEventListener("htmx:wsAfterMessage", () => {
  walkPawns();
  lineUp();
});

document.addEventListener("replay:shown", ({ detail }) => {
  if (!detail.isStep) stoodAt.clear(); // after a jump, nobody walks through walls
  walkPawns();
  lineUp();
});
