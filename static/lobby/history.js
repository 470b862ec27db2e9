// The history's filters: always in sight where there is room, and with days as the reader counts them.

const sieve = document.querySelector(".sieve");
if (sieve) {
  sieve.open ||= matchMedia("(min-width: 860px)").matches;
  sieve.querySelector("form").addEventListener("formdata", ({ formData: asked }) => {
    const hasDays = asked.get("since") || asked.get("until");
    asked.set("zone", hasDays ? Intl.DateTimeFormat().resolvedOptions().timeZone : "");
    for (const [name, value] of [...asked]) if (!value) asked.delete(name);
  });
}
