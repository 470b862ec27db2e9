// Sums up what is chosen at the gate, and offers nothing that the server would refuse.

const form = document.getElementById("departure");

function narrow() {
  const talents = [...form.querySelectorAll("[name=talent]")];
  const most = Number(form.querySelector("[data-most]")?.dataset.most);
  const isFull = talents.filter((box) => box.checked).length >= most;
  for (const box of talents) box.disabled = isFull && !box.checked;

  const wearers = form.querySelector("[name=heirloom]:checked")?.dataset.wearers?.split(" ");
  for (const button of form.querySelectorAll("[name=class]")) {
    button.disabled = Boolean(wearers) && !wearers.includes(button.value);
    button.nextElementSibling.hidden = !button.disabled;
  }
}

for (const line of form.querySelectorAll("[data-chosen]")) line.dataset.chosen = line.textContent;

function update() {
  narrow();
  for (const line of form.querySelectorAll("[data-chosen]")) {
    const picks = line.closest("details").querySelectorAll(".pick > :checked");
    const names = [...picks].map((pick) => pick.parentElement.querySelector("b").textContent);
    line.textContent = names.join(" · ") || line.dataset.chosen;
  }
}

form.addEventListener("change", update);
addEventListener("pageshow", update);
