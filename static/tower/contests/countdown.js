// Counts down from the server's figure, so that a wrong clock on the device does not matter.

const loadedAt = Date.now();
const two = (number) => String(number).padStart(2, "0");

function tick() {
  const passed = Math.round((Date.now() - loadedAt) / 1000);
  for (const countdown of document.querySelectorAll(".countdown")) {
    const left = Math.max(0, countdown.dataset.seconds - passed);
    countdown.textContent = `${Math.floor(left / 3600)}:${two(Math.floor(left / 60) % 60)}:${two(left % 60)}`;
    const clock = countdown.closest("[data-over]");
    if (clock && !left) {
      const link = Object.assign(document.createElement("a"), { href: location.pathname });
      link.textContent = clock.dataset.over;
      clock.replaceChildren(link);
    }
  }
}

setInterval(tick, 1000);
