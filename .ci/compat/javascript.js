// Finds what the oldest browsers lack in a script. Scripts have no types, so a member is judged by its name:
// it is reported if every built-in member of that name is lacking.

import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { checkCss } from "./css.js";
import { children, data, indexed, lacking, lackingAll } from "./support.js";

const { builtins, classes, regular_expressions: regularExpressions } = data.javascript;
const owners = { ...data.api, ...builtins, ...Object.fromEntries(children(builtins.Intl)) };
const members = indexed(
  Object.values(owners)
    .flatMap(children)
    .map(([name, feature]) => [name.replace(/_static$/, ""), feature]),
);
const globals = indexed([...Object.entries(owners), ...children(data.api.Window)]);
const TAKES_A_SELECTOR = /^(querySelector(All)?|closest|matches)$/;
const ECMA_VERSION = 2022; // the newest whose syntax they read, but for the cases in `judge`

const textOf = (node) => node?.quasis?.map(({ value }) => value.cooked).join("x") ?? node?.value;

/** Whether the code asks first: `a.b?.()`, `a.b ?? c`, `if (a.b)`, `!a.b` or `typeof a.b`. */
function isTested(node, parent) {
  if (parent.optional) return parent.object === node || parent.callee === node;
  return (
    parent.test === node ||
    parent.type === "UnaryExpression" ||
    (parent.type === "LogicalExpression" && parent.left === node)
  );
}

function judgeMember(node, parent, ownNames) {
  const { name } = node.property;
  const holder = node.object.name ?? "";
  if (node.computed || isTested(node, parent)) return null;
  // `navigator.x` is a member of Navigator, and `Object.x` a static one of Object.
  const owner =
    /^(navigator|document|window|crypto|screen|[A-Z].*)$/.test(holder) &&
    owners[holder.replace(/^./, (first) => first.toUpperCase())];
  const known = owner && (owner[`${name}_static`] ?? owner[name]);
  if (known) return [`${holder}.${name}`, lacking(known)];
  // A plain word that is only read is most likely a field of the server's data.
  const looksBuiltIn = parent.callee === node || parent.left === node || /[A-Z]/.test(name);
  if (!looksBuiltIn || ownNames.has(name) || node.object.property?.name === "dataset" || holder === "dataset")
    return null;
  return [`.${name}`, lackingAll(members.get(name))];
}

function judge(node, parent, ownNames, declared) {
  if (node.type === "MemberExpression") return judgeMember(node, parent, ownNames);
  if (node.type === "Identifier" && !declared.has(node.name) && !isTested(node, parent)) {
    return [node.name, lackingAll(globals.get(node.name))];
  }
  if (node.type === "StaticBlock")
    return ["a static block", lacking(classes.static.initialization_blocks ?? classes.static_initialization_blocks)];
  const pattern = node.regex?.pattern ?? (node.callee?.name === "RegExp" && textOf(node.arguments[0]));
  if (/\(\?<[=!]/.test(pattern)) return ["a lookbehind", lacking(regularExpressions.lookbehind_assertion)];
}

function namesIn(tree) {
  const declared = new Set();
  const ownNames = new Set();
  fullAncestor(tree, (node, _state, ancestors) => {
    const parent = ancestors.at(-2);
    const isPattern =
      node.type === "Identifier" &&
      (parent.id === node || parent.params?.includes(node) || /Pattern|Rest|Catch/.test(parent.type));
    if (isPattern) declared.add(node.name);
    if (node.local) declared.add(node.local.name);
    if (node.key?.name) ownNames.add(node.key.name);
  });
  return { declared, ownNames };
}

export function checkScript(text) {
  let tree;
  try {
    tree = parse(text, {
      ecmaVersion: ECMA_VERSION,
      sourceType: "module",
      locations: true,
      allowReturnOutsideFunction: true,
    });
  } catch (error) {
    return [{ line: error.loc.line, what: `this syntax (${error.message})`, browsers: [`ES${ECMA_VERSION}`] }];
  }
  const found = [];
  const { declared, ownNames } = namesIn(tree);
  fullAncestor(tree, (node, _state, ancestors) => {
    const { line } = (node.property ?? node).loc.start;
    const [what, browsers] = judge(node, ancestors.at(-2), ownNames, declared) ?? [];
    if (browsers?.length) found.push({ line, what, browsers });
    const selector = TAKES_A_SELECTOR.test(node.callee?.property?.name) && textOf(node.arguments[0]);
    if (selector) found.push(...checkCss(`${selector} {}`).map((finding) => ({ ...finding, line })));
  });
  return found;
}
