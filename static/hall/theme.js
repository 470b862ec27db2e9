// A blocking script, so that the first paint already has the right colours.
document.documentElement.dataset.theme =
  localStorage.getItem("duskhall-theme") ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark");
