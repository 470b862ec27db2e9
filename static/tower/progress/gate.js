// Keeps the gate from offering what the server would refuse: a talent too many, or a hero who cannot wear the heirloom.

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

form.addEventListener("change", narrow);
addEventListener("pageshow", narrow);
