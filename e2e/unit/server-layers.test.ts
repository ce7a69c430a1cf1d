import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { folderCycles } from "../harness/folder-cycles.ts";
import { repository } from "../harness/project.ts";

/** A folder may import only from itself and from those before it. "." holds main.ts. */
const layers = "common generated project config setup launch bridge diagnosis calls mcp cli .".split(" ");

const server = join(repository, "server");
const read = (file) => readFileSync(join(server, file), "utf8");
const layerOf = (file) => (file.includes("/") ? file.split("/")[0] : ".");

const withinServer = (file, specifiers) =>
  specifiers
    .filter((specifier) => specifier.startsWith("."))
    .map((specifier) => posix.join(posix.dirname(file), specifier))
    .filter((path) => !path.startsWith("../"));

/** Type-only and dynamic imports too, which a transpiler would drop or set apart. */
function allImports(file) {
  const found = read(file).matchAll(/\b(?:from|import|require)\s*\(?\s*"([^"]+)"/g);
  const specifiers = [...found].map(([, specifier]) => specifier);
  return withinServer(file, specifiers);
}

const files = [...new Bun.Glob("**/*.ts").scanSync(server)].map((file) => file.replaceAll("\\", "/"));
const imports = new Map(files.map((file) => [file, allImports(file)]));

test("every folder of the server has a layer, and imports none above it", () => {
  expect(new Set(files.map(layerOf))).toEqual(new Set(layers));
  const height = (file) => layers.indexOf(layerOf(file));
  const upward = [...imports].flatMap(([file, imported]) =>
    imported.filter((other) => height(other) > height(file)).map((other) => `${file} imports ${other}`),
  );
  expect(upward).toEqual([]);
});

test("the server's folders form no cycle", () => {
  // Codegen lays out generated/ as one whole.
  const folderOf = (file) => (layerOf(file) === "generated" ? "generated" : posix.dirname(file));
  expect(folderCycles(imports, folderOf)).toEqual([]);
});

test("type-only and dynamic imports are counted", () => {
  expect(imports.get("calls/status.ts")).toContain("bridge/bridge.ts");
  expect(imports.get("cli/commands.ts")).toContain("cli/init.ts");
});

test("serving starts without the code for set-up, launching, diagnosis and the other commands", () => {
  const transpiler = new Bun.Transpiler({ loader: "ts" });
  const loaded = new Set(["main.ts", "cli/serve.ts"]);
  for (const file of loaded) {
    const { imports } = transpiler.scan(read(file).replace(/^#!.*/, ""));
    const specifiers = imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);
    for (const other of withinServer(file, specifiers)) loaded.add(other);
  }
  expect(loaded).toContain("calls/caller.ts");
  const onDemand = [...loaded].filter((file) => /^(setup|launch|diagnosis|cli)\//.test(file));
  expect(onDemand.sort()).toEqual(["cli/commands.ts", "cli/serve.ts"]);
});

test("the search finds each cycle once, at any length, and no folder that only leads into one", () => {
  const graph = {
    "a/1": ["b/1", "a/2"],
    "b/1": ["c/1"],
    "c/2": ["a/2", "leaf/1"],
    "entry/1": ["a/1", "entry/2"],
    "x/1": ["x/inner/1"],
    "x/inner/1": ["x/2"],
  };
  expect(folderCycles(new Map(Object.entries(graph)))).toEqual([
    ["a", "b", "c"],
    ["x", "x/inner"],
  ]);
});
