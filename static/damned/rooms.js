import { openDialog } from "../hall/dialogs.js";

let shown = null;

/** Aims the dialog's buttons at the room that it shows. The notes say which mark is set. */
export function aimAtRoom() {
  if (!document.getElementById("room-dialog")?.open) return;
  const room = Number(shown);
  for (const button of document.querySelectorAll("#room-dialog [data-command]")) {
    const { mark, topic } = button.dataset;
    button.dataset.with = JSON.stringify(mark ? { room, mark } : { topic, subject: room });
    button.hidden = room === 0 && topic !== "heading";
    const note = document.querySelector(`[data-key="note-${room}-${mark}"]`);
    if (note) button.setAttribute("aria-pressed", note.getAttribute("aria-pressed"));
  }
}

/** Opens what there is to say about one room of the manor. */
export function showRoom(room) {
  shown = room;
  for (const about of document.querySelectorAll("[data-about]")) about.hidden = about.dataset.about !== room;
  openDialog("room-dialog");
  aimAtRoom();
}
