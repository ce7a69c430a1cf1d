import { type Document, isMap, isScalar, type ParsedNode, parse, parseDocument } from "yaml";
import { append, type Format, lineEndOf, splice } from "./format.ts";

export const yaml: Format = {
  name: "YAML",

  parse: (text) => parse(text, { logLevel: "error" }) ?? {},

  merge: (text, group, name, fields) =>
    editGroup(text, group, (part) => {
      if (!isMap(part.get(group))) part.set(group, part.createNode({}));
      const entries = part.get(group);
      if (isMap(entries) && entries.items.length === 0) entries.flow = false;
      for (const [key, value] of Object.entries(fields)) part.setIn([group, name, key], value);
    }),

  remove: (text, path) => editGroup(text, path[0], (part) => part.deleteIn(path)),
};

/** The library reformats all that it writes, so it is given only the text of this one top-level key. */
function editGroup(text: string, group: string, edit: (part: Document) => void): string {
  const { contents } = parseDocument(text);
  const pair = isMap<ParsedNode, ParsedNode>(contents)
    ? contents.items.find(({ key }) => isScalar(key) && key.value === group)
    : undefined;
  const start = pair?.key.range[0] ?? text.length;
  const valueEnd = start + text.slice(start, pair?.value?.range[1]).trimEnd().length;
  const end = text.indexOf("\n", valueEnd) + 1 || text.length;
  const source = text.slice(start, end);
  const part: Document = parseDocument(source.replaceAll("\r\n", "\n"));
  edit(part);
  const isEmpty = isMap(part.contents) && part.contents.items.length === 0;
  const written = isEmpty
    ? ""
    : part.toString({ lineWidth: 0, flowCollectionPadding: false, verifyAliasOrder: false });
  if (!pair) return append(text, written);
  return splice(text, start, end, written.replaceAll("\n", lineEndOf(text)));
}
