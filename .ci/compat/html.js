// Finds what the oldest browsers lack in a template or a picture: elements, attributes, and inline code.

import { Parser } from "htmlparser2";
import { checkCss } from "./css.js";
import { checkScript } from "./javascript.js";
import { data, lacking } from "./support.js";

const { elements, global_attributes: attributes } = data.html;

export function checkHtml(source) {
  const blank = (tag) => tag.replace(/[^\n]/g, " ");
  const text = source.replace(/{%.*?%}|{#.*?#}/gs, blank).replace(/{{.*?}}/g, "x");
  const found = [];
  let checkText = null;
  const add = (findings) => {
    if (!findings.length) return;
    const above = text.slice(0, parser.startIndex).split("\n").length - 1;
    found.push(...findings.map((finding) => ({ ...finding, line: above + finding.line })));
  };
  const use = (what, feature) =>
    add([{ line: 1, what, browsers: lacking(feature) }].filter(({ browsers }) => browsers.length));
  const parser = new Parser({
    onopentag(tag, given) {
      use(`<${tag}>`, elements[tag]);
      if (tag === "script") use(`<script type="${given.type}">`, elements.script.type[given.type]);
      for (const [name, value] of Object.entries(given)) {
        use(`the attribute ${name}`, elements[tag]?.[name] ?? attributes[name]);
        if (name === "style") add(checkCss(value, "declarationList"));
        if (/^(on|hx-on)/.test(name)) add(checkScript(value));
      }
      if (tag === "style") checkText = checkCss;
      if (tag === "script" && !/json|importmap/.test(given.type)) checkText = checkScript;
    },
    ontext: (code) => checkText && add(checkText(code)),
    onclosetag() {
      checkText = null;
    },
  });
  parser.end(text);
  return found;
}
