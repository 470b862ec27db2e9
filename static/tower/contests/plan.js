// Once two mutators are chosen, the others are disabled. Only a weekly challenge has a last day.

const MOST = 2;
const form = document.getElementById("plan");
const boxes = [...form.querySelectorAll("[name=mutators]")];

function narrow() {
  const isFull = boxes.filter((box) => box.checked).length >= MOST;
  for (const box of boxes) box.disabled = isFull && !box.checked;
  form.querySelector(".if-weekly").hidden = !form.querySelector("[name=is_weekly]:checked")?.value;
}

form.addEventListener("change", narrow);
narrow();
