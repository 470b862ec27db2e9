import { openDialog } from "../hall/dialogs.js";

/** Opens what there is to say about one room of the manor. */
export function showRoom(room) {
  for (const about of document.querySelectorAll("[data-about]")) about.hidden = about.dataset.about !== room;
  openDialog("room-dialog");
}
