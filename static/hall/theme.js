// A blocking script, so that the first paint already has the right colours.
document.documentElement.dataset.theme =
  localStorage.getItem("duskhall-theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");

// On a phone 100vh reaches under the address bar.
if (!CSS.supports("height", "100dvh")) {
  const measure = () => document.documentElement.style.setProperty("--screen-height", `${innerHeight}px`);
  measure();
  addEventListener("resize", measure);
  addEventListener("DOMContentLoaded", measure);
}
