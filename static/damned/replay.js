// In a replay, tapping a room only tells what it is.

import { showRoom } from "./rooms.js";

document.addEventListener("click", ({ target }) => {
  const room = target.closest("[data-room]")?.dataset.room;
  if (room) showRoom(room);
});
