// Once two mutators are chosen, the others rest.

const MOST = 2;
const boxes = [...document.querySelectorAll("[name=mutators]")];

function limit() {
  const isFull = boxes.filter((box) => box.checked).length >= MOST;
  for (const box of boxes) box.disabled = isFull && !box.checked;
}

for (const box of boxes) box.addEventListener("change", limit);
limit();
