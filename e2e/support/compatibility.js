// What a bundle uses that a browser lacks, by MDN's compatibility data.

import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const PREFIX = /^-\w+-/;
const INSTANCES = { document: api.Document, navigator: api.Navigator, window: api.Window };

/** `prefixes` are the spellings that the bundle offers; the plain one is "". */
function isSupported(feature, [browser, version], prefixes = [""]) {
  const statements = feature?.__compat?.support[browser];
  if (!statements) return true;
  const isReached = (added) =>
    /\d/.test(added) && added.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return [statements]
    .flat()
    .filter(({ flags, alternative_name }) => !flags && !alternative_name)
    .some(({ version_added, version_removed, prefix = "" }) => {
      return prefixes.includes(prefix) && isReached(version_added) && !isReached(version_removed);
    });
}

/** Every feature under `tree`, at any depth, by its own name. */
function byName(tree, found = new Map()) {
  for (const [name, feature] of Object.entries(tree)) {
    if (name === "__compat") continue;
    const called = name.replace(/_static$/, "");
    found.set(called, [...(found.get(called) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

const CSS_TYPES = byName(css.types);
const MEMBERS = byName({ api, builtins: javascript.builtins });

/** The names of what `browser`, a name and a version, lacks of this style sheet. */
export function lackedStyles(text, browser) {
  const lacked = new Set();
  const need = (name, feature, prefixes) =>
    isSupported(feature, browser, prefixes) || lacked.add(name);
  walk(parse(text, { parseCustomProperty: true }), function (node) {
    const { type, name, unit } = node;
    const property = (node.property ?? this.declaration?.property)?.replace(PREFIX, "");
    if (type === "Declaration" && this.block) {
      const spellings = this.block.children.toArray().map((other) => other.property ?? "");
      const prefixes = spellings
        .filter((spelling) => spelling.replace(PREFIX, "") === property)
        .map((spelling) => spelling.slice(0, -property.length));
      need(property, css.properties[property], prefixes);
    } else if (type === "Identifier" && property) {
      need(`${property}: ${name}`, css.properties[property]?.[name]);
    } else if (type === "Operator" && property === "content") {
      need("content's alternative text", css.properties.content.alt_text);
    } else if (type === "Function") {
      const meanings = CSS_TYPES.get(name);
      if (meanings?.every((one) => !isSupported(one, browser))) lacked.add(`${name}()`);
    } else if (type === "Dimension") need(unit, css.types.length[unit]);
    else if (type.startsWith("Pseudo")) need(`:${name}`, css.selectors[name]);
    else if (type === "Atrule") need(`@${name}`, css["at-rules"][name]);
    else if (type === "Feature") need(`(${name})`, css["at-rules"].media[name]);
  });
  return [...lacked];
}

/**
 * Likewise for a script, whose syntax esbuild has seen to. Without types, a method is known to be
 * lacking only if every method of its name is.
 */
export function lackedFunctions(text, browser) {
  const lacked = new Set();
  const need = (name, feature) => isSupported(feature, browser) || lacked.add(name);
  const owners = { ...api, ...javascript.builtins, ...INSTANCES };
  for (const [, name] of text.matchAll(/\bnew ([A-Z]\w+)/g)) need(name, owners[name]);
  for (const [use, name, member] of text.matchAll(/(?<![\w.$])([A-Za-z]{3,})\.(\w+)/g)) {
    if (Object.hasOwn(owners, name)) {
      need(use, owners[name][`${member}_static`] ?? owners[name][member]);
    }
  }
  for (const [, name] of text.matchAll(/\b([a-z]\w+[A-Z]\w+)\(/g)) {
    if (MEMBERS.get(name)?.every((one) => !isSupported(one, browser))) lacked.add(`${name}()`);
  }
  return [...lacked];
}
