// What every page can do: switch theme, copy, share, and show times in the reader's zone.

import "../moderation/notices.js";
import "./dialogs.js";
import "./has.js";
import "./taps.js";

const root = document.documentElement;

/** Gives the phone's own bars the colour of the page. */
function tintBars() {
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(root).getPropertyValue("--ground");
}

function switchTheme() {
  root.dataset.theme = root.dataset.theme === "light" ? "dark" : "light";
  localStorage.setItem("duskhall-theme", root.dataset.theme);
  tintBars();
}

async function copy(button) {
  const box = button.closest(".copyable");
  const field = box.querySelector("input");
  field.select();
  let copied;
  try {
    await navigator.clipboard.writeText(field.value);
    copied = true;
  } catch {
    copied = document.execCommand("copy"); // plain HTTP has no clipboard API
  }
  box.querySelector("[role=status]").textContent = copied ? button.dataset.done : button.dataset.byHand;
}

async function shareFile(address) {
  const picture = await (await fetch(address)).blob();
  await navigator.share({ files: [new File([picture], "duskhall.png", { type: picture.type })] });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.matches("[data-switch-theme]")) switchTheme();
  if (button?.matches("[data-copy]")) copy(button);
  if (button?.dataset.shareFile) shareFile(button.dataset.shareFile).catch(() => {}); // cancelled
  if (button?.matches("[data-share]")) {
    navigator.share({ title: document.title, url: button.dataset.share }).catch(() => {}); // cancelled
  }
});

for (const button of document.querySelectorAll("[data-share]")) button.hidden = !navigator.share;

root.classList.toggle(
  "shares-files",
  navigator.canShare?.({ files: [new File([], "a.png", { type: "image/png" })] }) ?? false,
);

const moments = new Intl.DateTimeFormat(root.lang, { dateStyle: "medium", timeStyle: "short" });

function showTimes(within) {
  for (const time of within.querySelectorAll("time")) time.textContent = moments.format(new Date(time.dateTime));
}

tintBars();
showTimes(document);
document.addEventListener("times-added", ({ target }) => showTimes(target));
