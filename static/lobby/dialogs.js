// Dialogs, questions and passing messages.

const TOAST_TIME = 4500;
const toastLine = document.getElementById("toast");
const alerts = toastLine.parentElement;
let toastTimer;

export function toast(text) {
  // An open dialog covers the page, so the message goes inside it.
  (document.querySelector("dialog[open]") ?? alerts).append(toastLine);
  toastLine.textContent = text;
  toastLine.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    toastLine.hidden = true;
  }, TOAST_TIME);
}

export function openDialog(id) {
  document.getElementById(id)?.showModal();
}

export function confirmed(question) {
  const dialog = document.getElementById("confirm");
  document.getElementById("question").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

document.addEventListener("click", ({ target, clientX: x, clientY: y }) => {
  if (!target.matches("dialog")) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
});
