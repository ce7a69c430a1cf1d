import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  modify,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";
import { append, type Format, lineEndOf } from "./format.ts";

export const jsonc: Format = {
  name: "JSON",

  parse(text) {
    const root = tree(text);
    return root ? structuredClone(getNodeValue(root)) : {};
  },

  merge(text, group, name, fields) {
    const root = tree(text);
    if (!root) return append(text, `${JSON.stringify({ [group]: { [name]: fields } }, null, 2)}\n`);
    if (findNodeAtLocation(root, [group])?.type !== "object") return set(text, [group], { [name]: fields });
    if (!findNodeAtLocation(root, [group, name])) return set(text, [group, name], fields);
    return Object.entries(fields).reduce((done, [key, value]) => set(done, [group, name, key], value), text);
  },

  // The library's own removal takes the neighbours' comments with it.
  remove(text, path) {
    const property = (findNodeAtLocation(tree(text) as Node, path) as Node).parent as Node;
    const siblings = property.parent?.children ?? [];
    const previous = siblings[siblings.indexOf(property) - 1];
    const comma = commaAfter(text, previous ?? property);
    // With a comment before it on the line above, the line break must stay.
    const blank = text.slice(0, property.offset).search(/(?<!\/\/.*)(?:\r?\n[ \t]*)$|[ \t]*$/);
    const cuts = [{ offset: blank, length: property.offset + property.length - blank, content: "" }];
    return applyEdits(
      text,
      comma === undefined ? cuts : [...cuts, { offset: comma, length: 1, content: "" }],
    );
  },
};

function tree(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return root;
  const line = text.slice(0, error.offset).split("\n").length;
  throw new Error(`${printParseErrorCode(error.error)} at line ${line}`);
}

function set(text: string, path: string[], value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const insertSpaces = !indent.includes("\t");
  const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4, eol: lineEndOf(text) };
  // After the last server, the library would reformat that one's line and take over its comment.
  const getInsertionIndex = (names: string[]) => (path.length === 2 ? 0 : names.length);
  return applyEdits(text, modify(text, path, value, { formattingOptions, getInsertionIndex }));
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}
