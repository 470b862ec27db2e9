// Passing messages, and questions that need a yes.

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
  toastTimer = setTimeout(
    () => {
      toastLine.hidden = true;
    },
    Math.max(TOAST_TIME, text.length * 70),
  );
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
