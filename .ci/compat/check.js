// Reports each use of a feature that the oldest supported browsers lack. A comment with "compat: REASON", on the
// line or the one above, accepts a use that does no harm there.
//
// The lint plugins for this job pass methods such as roundRect and missing prefixes, so this reads MDN's data itself.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { checkCss } from "./css.js";
import { checkHtml } from "./html.js";
import { checkScript } from "./javascript.js";

const CHECKS = { ".css": checkCss, ".js": checkScript, ".html": checkHtml, ".svg": checkHtml };
const ACCEPTED = /compat: \S/;
// A browser that lacks these ignores them, and loses nothing but polish.
const HARMLESS = /^(cursor|overscroll-behavior|scrollbar-|text-wrap|the attribute autofocus)/;

const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

const files = process.argv
  .slice(2)
  .flatMap(filesIn)
  .filter((file) => extname(file) in CHECKS);
const reports = new Set();
for (const file of files) {
  const text = readFileSync(file, "utf8");
  const lines = text.split("\n");
  for (const { line, what, browsers } of CHECKS[extname(file)](text)) {
    if (HARMLESS.test(what)) continue;
    const above = lines[line - 2] ?? "";
    if (ACCEPTED.test(lines[line - 1]) || (/^\s*(\/[/*]|{#|<!--)/.test(above) && ACCEPTED.test(above))) continue;
    reports.add(`${relative(".", file)}:${line}: ${what} is not in ${browsers.join(", ")}`);
  }
}
console.log([...reports, `${reports.size} unsupported in ${files.length} files`].join("\n"));
process.exitCode = reports.size ? 1 : 0;
