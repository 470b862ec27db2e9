// Looks features up in MDN's browser compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const OLDEST = { chrome: "100", chrome_android: "100", safari_ios: "15.4" };

const compare = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true });

function covers(entry, version, prefix) {
  const { version_added: added, version_removed: removed } = entry;
  if (!added || added === "preview" || entry.flags || entry.alternative_name) return false;
  if (entry.prefix && entry.prefix !== prefix) return false;
  return compare(added, version) <= 0 && (!removed || compare(removed, version) > 0);
}

/** The oldest browsers that lack a feature. `prefix` is a vendor prefix that the code also uses. */
export function lacking(feature, prefix) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser]].flat().some((entry) => covers(entry, version, prefix)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/** The oldest browsers that lack every one of the features that a name may mean. */
export function lackingAll(features = []) {
  const lists = features.filter((feature) => feature?.__compat).map((feature) => lacking(feature));
  return (lists[0] ?? []).filter((browser) => lists.every((list) => list.includes(browser)));
}

export const children = (branch) => Object.entries(branch ?? {}).filter(([name]) => name !== "__compat");

/** Every feature under a branch, at any depth, as [name, feature]. */
export const descendants = (branch) => children(branch).flatMap((entry) => [entry, ...descendants(entry[1])]);

export function indexed(entries) {
  const index = new Map();
  for (const [name, feature] of entries) index.set(name, [...(index.get(name) ?? []), feature]);
  return index;
}
