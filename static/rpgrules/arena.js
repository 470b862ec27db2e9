// A move replaces the whole arena, so the keyboard's place is carried over to the new one.

let place = 0;
const choices = () => [...document.querySelectorAll("#arena [data-next]")];

document.addEventListener("submit", ({ submitter }) => {
  place = submitter?.matches(".bill *") ? choices().indexOf(submitter) : 0;
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "arena") return;
  (choices()[place] ?? choices()[0])?.focus({ preventScroll: true });
  const outcome = document.querySelector(".outcome");
  outcome?.scrollIntoView({ block: "nearest" });
});
