// Finds what the oldest browsers lack in a style sheet, a style attribute or a selector.

import { parse, walk } from "css-tree";
import { children, data, descendants, indexed, lacking, lackingAll } from "./support.js";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const functions = indexed(descendants(types));
// A family of units is one feature, whose description lists them.
const units = indexed(
  [types.length, types.resolution].flatMap(children).flatMap(([name, feature]) => {
    const listed = [...(feature.__compat.description ?? "").matchAll(/<code>(\w+)<\/code>/g)];
    return [name, ...listed.map((match) => match[1])].map((unit) => [unit.toLowerCase(), feature]);
  }),
);

/** [what, the browsers that lack it] for one node, or nothing. */
function judge(node, { rule, declaration, atrule }) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  switch (node.type) {
    case "Dimension":
      return [node.unit, lackingAll(units.get(node.unit.toLowerCase()))];
    case "Function":
      return [`${name}()`, lackingAll([...(functions.get(name) ?? []), properties[declaration?.property]?.[name]])];
    case "Identifier": {
      const property = properties[declaration?.property];
      // A property that is lacking or prefixed has been judged already.
      return lacking(property).length ? null : [`${declaration?.property}: ${name}`, lacking(property?.[name])];
    }
    case "PseudoClassSelector":
      return [`:${name}`, name.startsWith("-") ? [] : lacking(selectors[name])];
    case "PseudoElementSelector":
      return [`::${name}`, name.startsWith("-") ? [] : lacking(selectors[name])];
    case "Nth":
      return node.selector && [":nth-child(of)", lacking(selectors["nth-child"].of_syntax)];
    case "Feature":
      return [`(${name})`, lacking(atRules[atrule?.name]?.[name.replace(/^(min|max)-/, "")])];
    case "FeatureRange":
      return ["a range query", lacking(atRules.media.range_syntax)];
    case "Atrule":
      return rule ? ["nesting", lacking(selectors.nesting)] : [`@${name}`, lacking(atRules[name])];
    case "Rule":
    case "Raw": // css-tree leaves a nested rule unparsed unless it begins with &
      return rule && (node.type === "Rule" || node.value.includes("{")) && ["nesting", lacking(selectors.nesting)];
  }
}

function usesVariables(declaration) {
  let found = declaration.property.startsWith("--");
  walk(declaration, (node) => {
    found ||= node.type === "Function" && node.name === "var";
  });
  return found;
}

export function checkCss(text, context = "stylesheet") {
  const found = [];
  const tree = parse(text, { context, positions: true, parseCustomProperty: true });
  let hasFallback = false;
  walk(tree, function (node, item, list) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    let verdict = judge(node, this);
    if (node.type === "Declaration") {
      const siblings = list.toArray();
      const earlier = siblings.slice(0, siblings.indexOf(item.data));
      // A browser drops a value that it cannot parse, but not one with var(), which it parses too late.
      hasFallback = earlier.some(({ property }) => property === node.property) && !usesVariables(node);
      const isPrefixed = siblings.some(({ property }) => property === `-webkit-${node.property}`);
      const feature = node.property.startsWith("-") ? null : properties[node.property];
      verdict = [node.property, lacking(feature, isPrefixed && "-webkit-")];
    } else if (this.declaration && hasFallback) return;
    if (verdict?.[1]?.length) found.push({ line: node.loc.start.line, what: verdict[0], browsers: verdict[1] });
  });
  return found;
}
