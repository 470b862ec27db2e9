// The texts and the addresses of pictures, which the page carries in its reader's language.

const { words, glossary, artFolder, art, pictures } = JSON.parse(document.getElementById("script-data").textContent);

export const say = (key, parts = {}) => words[key].replace(/\{(\w+)\}/g, (_whole, name) => parts[name]);
export const nameOf = (id) => glossary[id]?.name ?? id;
export const nameOfThing = ({ good, kind }) => nameOf(good?.gear?.base ?? good?.gem ?? good?.kind ?? kind);
export const aboutOf = (id) => glossary[id]?.about ?? "";

/** Of the first id that has one. */
export function pictureOf(...ids) {
  const id = ids.find((each) => pictures[each] || art[each]);
  return id && (pictures[id] || artFolder + art[id]);
}

export function costText({ cost, danger }) {
  if (danger === 4) return say("costFatal");
  return cost ? say("cost", { cost }) : say("costNothing");
}
