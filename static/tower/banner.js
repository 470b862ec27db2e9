// A map's name, shown for a moment on arrival.

import { storeyOf } from "./hud.js";
import { nameOf } from "./words.js";

const BANNER_TIME = 2000;
const banner = document.getElementById("banner");
let bannerTimer;

export function showBanner(view) {
  banner.firstElementChild.textContent = storeyOf(view);
  banner.lastElementChild.textContent = nameOf(view.theme);
  banner.hidden = false;
  clearTimeout(bannerTimer);
  bannerTimer = setTimeout(() => {
    banner.hidden = true;
  }, BANNER_TIME);
}
