import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { constants } from "../../server/generated/constants.ts";
import { folderCycles } from "../harness/folder-cycles.ts";
import { repository } from "../harness/project.ts";

const addon = join(repository, constants.addon_folder);
const layers = ["generated", "core", "shared", "probe", "editor", "tools", "shell", "plugin.gd"];
const gameLayers = layers.slice(0, layers.indexOf("editor"));

const withoutComments = (source) => source.replace(/^\s*#.*/gm, "");
const sources = new Map(
  [...new Bun.Glob("**/*.gd").scanSync(addon)].map((path) => [
    path,
    withoutComments(readFileSync(join(addon, path), "utf8")),
  ]),
);
const imports = new Map(
  [...sources].map(([path, source]) => [
    path,
    [...source.matchAll(/(?:\bpreload\(\s*|\bextends )"([\w./]+\.gd)"/g)].map(([, target]) =>
      posix.join(posix.dirname(path), target),
    ),
  ]),
);

const layerOf = (path) => path.split("/")[0];
const familyOf = (path) => /^tools\/(\w+)\//.exec(path)?.[1];
const importsWhere = (isWrong) =>
  [...imports].flatMap(([from, targets]) =>
    targets.filter((to) => isWrong(from, to)).map((to) => `${from} → ${to}`),
  );
const usesOf = (pattern, isChecked) =>
  [...sources]
    .filter(([path]) => isChecked(path))
    .flatMap(([path, source]) => (source.match(pattern) ?? []).map((found) => `${path}: ${found}`));

test("every script is in a layer, and every import leads to a script", () => {
  expect(new Set([...sources.keys()].map(layerOf))).toEqual(new Set(layers));
  expect(importsWhere((_, to) => sources.has(to)).length).toBeGreaterThan(sources.size);
  expect(importsWhere((_, to) => !sources.has(to))).toEqual([]);
});

test("a script imports only from its own layer and those before it", () => {
  const rank = (path) => layers.indexOf(layerOf(path));
  expect(importsWhere((from, to) => rank(to) > rank(from))).toEqual([]);
});

test("nothing outside the probe imports it", () => {
  expect(importsWhere((from, to) => layerOf(to) === "probe" && layerOf(from) !== "probe")).toEqual([]);
});

test("no family of tools imports another", () => {
  const crosses = (from, to) => layerOf(from) === "tools" && familyOf(to) && familyOf(to) !== familyOf(from);
  expect(importsWhere(crosses)).toEqual([]);
});

test("only a family's handlers are given all services, and they keep just those that they need", () => {
  const mayKnowAll = (path) => /^(plugin\.gd|shell\/|tools\/\w+\/handlers\.gd)/.test(path);
  expect(importsWhere((from, to) => to === "editor/services.gd" && !mayKnowAll(from))).toEqual([]);
  expect(usesOf(/^var \w+: _Services/gm, (path) => layerOf(path) === "tools")).toEqual([]);
});

test("no folders form a cycle", () => {
  expect(folderCycles(imports)).toEqual([]);
});

test("code that the game loads names no editor class", () => {
  const editorClass = /\b(Editor[A-Z]\w+|ScriptEditor\w*|FileSystemDock|ResourceImporter\w*)\b/g;
  expect(usesOf(editorClass, (path) => gameLayers.includes(layerOf(path)))).toEqual([]);
});

test("only internals/ looks into the editor's private nodes", () => {
  const isOutside = (path) => !path.startsWith("editor/internals/");
  const finder = "editor/internals/editor_nodes.gd";
  expect(sources.has(finder)).toBeTrue();
  expect(importsWhere((from, to) => to === finder && isOutside(from))).toEqual([]);
  const reachesIn =
    /\bfind_child\(|\bfind_children\((?!"\*", "")|get_children\(true\)|get_base_control\(\)\.(get_parent|get_child|get_node|find_)|"Editor[A-Z]\w+(?<!Fonts|Icons)"/g;
  expect(usesOf(reachesIn, (path) => isOutside(path) && !gameLayers.includes(layerOf(path)))).toEqual([]);
});

test("only the shell knows of the sockets to servers", () => {
  expect(usesOf(/WebSocket\w+/g, (path) => !path.startsWith("shell/connection/"))).toEqual([]);
});

test("no code outside the shell reads an argument or a result by its name as text", () => {
  const isHandWritten = (path) => !path.includes("generated/") && layerOf(path) !== "shell";
  const byText = /\b_?args(\[|\.(get|has)\(|: Dictionary)|to_json\(\)[.[]|\b_?request\.(args|data)\b/g;
  expect(usesOf(byText, isHandWritten)).toEqual([]);
});

// Without its underscore, a field's flag is Object's method of that name, and always true.
test("no method of Object stands in for the flag of a field", () => {
  expect(usesOf(/\.has_(signal|method|meta)\b(?![(.])/g, () => true)).toEqual([]);
});
