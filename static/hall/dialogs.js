// Dialogs on any page. `data-open` opens one, and `data-load` fetches its body first.

const fetched = new WeakMap();

export async function openDialog(id, { load, anchor } = {}) {
  const dialog = document.getElementById(id);
  if (!dialog) return false;
  const address = load ?? dialog.dataset.load;
  const body = dialog.querySelector("[data-body]");
  if (address && fetched.get(dialog) !== address) body.replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
  if (address) {
    fetched.set(dialog, address);
    await htmx.ajax("GET", address, { source: body, target: body });
  }
  if (anchor) document.getElementById(anchor)?.scrollIntoView();
  return true;
}

document.addEventListener("click", (event) => {
  const { target, clientX: x, clientY: y } = event;
  const button = target.closest("button");
  if (button?.matches("[data-close]")) button.closest("dialog").close();
  const opener = target.closest("[data-open]");
  if (opener && document.getElementById(opener.dataset.open)) {
    event.preventDefault();
    openDialog(opener.dataset.open, opener.dataset);
  }
  if (!target.matches("dialog")) return;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
});
