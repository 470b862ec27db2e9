/** The page's seat, chat, phase and clock, as the server last sent them. */
export function context() {
  return document.querySelector("#context > *")?.dataset ?? {};
}
