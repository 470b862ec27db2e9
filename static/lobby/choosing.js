// Acting by tapping: first the seats, then the button, so that a slip of the thumb costs nothing.

let chosen = [];

const isShown = (element) => element.getClientRects().length > 0;
const aimedButtons = () => [...document.querySelectorAll("[data-picks]")].filter(isShown);
const targetsOf = (button) => button.dataset.targets.split(" ");

function isAimed(button) {
  return chosen.length === Number(button.dataset.picks) && chosen.every((seat) => targetsOf(button).includes(seat));
}

export function showChoice() {
  const buttons = aimedButtons();
  const eligible = new Set(buttons.flatMap(targetsOf));
  chosen = chosen.filter((seat) => eligible.has(seat));
  for (const seat of document.querySelectorAll("[data-choosable]")) {
    seat.classList.toggle("eligible", eligible.has(seat.dataset.seat));
    seat.setAttribute("aria-pressed", chosen.includes(seat.dataset.seat));
  }
  for (const button of buttons) {
    button.setAttribute("aria-disabled", !isAimed(button));
    button.querySelector(".picked").textContent = isAimed(button) ? chosen.join(" + ") : "";
  }
}

export function choose(seat) {
  if (!seat.classList.contains("eligible")) return;
  const number = seat.dataset.seat;
  const most = Math.max(...aimedButtons().map((button) => Number(button.dataset.picks)));
  chosen = chosen.includes(number) ? chosen.filter((other) => other !== number) : [...chosen, number].slice(-most);
  showChoice();
}

export function clearChoice() {
  chosen = [];
  showChoice();
}

/** The game's command for a button, or null while it still needs its seats. */
export function commandOf(button) {
  const command = { do: button.dataset.command, ...JSON.parse(button.dataset.with ?? "{}") };
  const field = document.getElementById(button.dataset.field);
  if (field) command[field.name] = field.value.toWellFormed?.() ?? field.value;
  if (!button.dataset.picks) return command;
  if (!isAimed(button)) return null;
  const seats = chosen.map(Number);
  return seats.length === 1 ? { ...command, target: seats[0] } : { ...command, targets: seats };
}
