// A quick hall shows the next page between the two halves of a double tap, and the second would press whatever is
// there now. A blocking script, since that page takes taps from its first paint.
{
  const KEY = "duskhall-tapped";
  const DOUBLE_TAP = 450; // milliseconds
  const { style } = document.documentElement;
  const left = DOUBLE_TAP - (Date.now() - Number(sessionStorage.getItem(KEY)));
  if (left > 0 && left <= DOUBLE_TAP) {
    style.pointerEvents = "none";
    setTimeout(() => style.removeProperty("pointer-events"), left);
  }
  addEventListener("click", ({ detail }) => detail && sessionStorage.setItem(KEY, Date.now()), true);
}
