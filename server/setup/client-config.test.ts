import { afterAll, describe, expect, test } from "bun:test";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClientConfig } from "./client-config.ts";
import { type Client, clientsNamed } from "./clients.ts";

const root = mkdtempSync(join(tmpdir(), "worldkit-"));
afterAll(() => rmSync(root, { recursive: true }));

const path = join(root, "config");
const command = { command: "C:\\Program Files\\bun.exe", args: ["--project", `/a "b" #c: 游戏/it's`] };
const open = (name: string) =>
  new ClientConfig({ ...(clientsNamed([name])[0] as Client), file: "config" }, root, path);

function edit(name: string, change: (config: ClientConfig) => void): string {
  const config = open(name);
  change(config);
  config.save();
  return existsSync(path) ? readFileSync(path, "utf8") : "(no file)";
}

// Read back by Bun's own parsers, which share nothing with the libraries that wrote the text.
const formats = {
  gemini: {
    entries: (text: string) => Bun.JSONC.parse(text).mcpServers,
    files: {
      "other keys": '{\n  "theme": "dark"\n}\n',
      "other servers, with tabs": '{\n\t"mcpServers": {\n\t\t"a": {\n\t\t\t"command": "a"\n\t\t}\n\t}\n}',
      "comments and trailing commas":
        '// top\n{\n  /* why */\n  "mcpServers": {\n    // mine\n    "a": {\n      "url": "http://a/*"\n    },\n  },\n  "n": 1.0, // é\n}\n',
      "a comment after the last server": '{\n  "mcpServers": {\n    "a": {} // mine\n  }\n}\n',
    },
    own: '{"mcpServers": {\n  "worldkit": {\n    "command": "old",\n    // keep\n    "env": {"A": "1"}\n  },\n  // theirs\n  "b": {}\n}}',
    broken: ['{"mcpServers": {\n"a": }}', "[]", '{"mcpServers": []}', '{"mcpServers": {"worldkit": 1}}'],
  },
  codex: {
    entries: (text: string) => Bun.TOML.parse(text).mcp_servers,
    files: {
      "other keys": '# top\nmodel = "x" # é\nratio = 1.0\n',
      "other servers": '[mcp_servers.a] # mine\ncommand = "a"\n\n# after\n[other]\nlist = [\n  1, # one\n]\n',
      "an inline group": 'mcp_servers = { a = { command = "x" } }\n',
      "a plain group": '[mcp_servers]\na.command = "x"\n',
    },
    own: '[mcp_servers.worldkit]\ncommand = "old"\n\n[mcp_servers.worldkit.env]\nA = "1" # keep\n\n# theirs\n[mcp_servers.b]\ncommand = "b"\n',
    broken: ['model = "x"\nratio = \n', "mcp_servers = 3\n"],
  },
  hermes: {
    entries: (text: string) => Bun.YAML.parse(text).mcp_servers,
    files: {
      "other keys": `# top\nmodel:   x    # é\ntools:\n- a\n- b\nflag: yes\nlong: ${"word ".repeat(40)}end\n`,
      "other servers":
        'base: &base\n  A: "1"\nmcp_servers:\n  # mine\n  a:\n    args: ["-y", "a"] # why\n    env: *base\n\n# after\nlast:    1\n',
      "a document marker": "---\nmodel: x\n",
    },
    own: 'mcp_servers:\n  worldkit:\n    command: old\n    env:\n      A: "1" # keep\n  # theirs\n  b:\n    command: b\n',
    broken: ["a: 1\n b: [\n", "- a\n", "mcp_servers: [a]\n", "a: 1\na: 2\n", "{ model: x }\n"],
  },
};
const savedAs = {
  LF: (text: string) => text,
  "CRLF and a BOM": (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
};

describe.each(Object.entries(formats))("%s", (name, { entries, files, own, broken }) => {
  for (const [form, save] of Object.entries(savedAs)) {
    test.each(Object.entries(files))(
      `%s, with ${form}: merged once, and taken back to the byte`,
      (_, text) => {
        writeFileSync(path, save(text));
        const merged = edit(name, (config) => config.put(command));
        expect(entries(merged.replace("\uFEFF", "")).worldkit).toEqual(command);
        expect(save(merged.replace(/[\uFEFF\r]/g, ""))).toBe(merged);
        expect(edit(name, (config) => config.put(command))).toBe(merged);
        expect(edit(name, (config) => config.remove())).toBe(save(text));
      },
    );
  }

  test.each(["", "\n", undefined])("a file of %j is made, and goes again", (text) => {
    if (text === undefined) rmSync(path, { force: true });
    else writeFileSync(path, text);
    writeFileSync(join(root, "project.godot"), "");
    expect(entries(edit(name, (config) => config.put(command)))).toEqual({ worldkit: command });
    expect(edit(name, (config) => config.remove())).toBe("(no file)");
  });

  test("an older entry keeps what the person added, and its neighbours keep their comments", () => {
    writeFileSync(path, own);
    const merged = edit(name, (config) => config.put(command));
    expect(entries(merged).worldkit).toEqual({ ...command, env: { A: "1" } });
    expect(merged).toContain(" keep\n");
    const removed = edit(name, (config) => config.remove());
    expect(Object.keys(entries(removed))).toEqual(["b"]);
    expect(removed).toContain(" theirs\n");
  });

  test.each([...broken, Buffer.from("\uFEFF{}", "utf16le")])(
    "%j is left as it is, with the reason",
    (content) => {
      writeFileSync(path, content);
      expect(() => edit(name, (config) => config.put(command))).toThrow(/is left as it is: \S[\s\S]*--print/);
      expect(readFileSync(path)).toEqual(Buffer.from(content));
    },
  );
});

test.each([
  ["hermes", "mcp_servers:\nlast: 1\n"],
  ["hermes", "mcp_servers: {} # none yet\nlast: 1\n"],
  ["hermes", "# nothing yet"],
  ["gemini", '{"mcpServers": null}'],
  ["gemini", '{"mcpServers": {\n  // none yet\n}}'],
  ["gemini", "// nothing yet"],
  ["codex", "# nothing yet"],
  ["codex", "[mcp_servers.worldkit] # no command so far\n"],
  ["codex", "[mcp_servers]\nworldkit = {}\n"],
])("%s: the empty group in %j is filled", (name, text) => {
  writeFileSync(path, text);
  const merged = edit(name, (config) => config.put(command));
  expect(formats[name as "gemini"].entries(merged)).toEqual({ worldkit: command });
  const removed = edit(name, (config) => config.remove());
  expect([merged.includes(" yet"), removed.includes(" yet")]).toEqual(Array(2).fill(text.includes(" yet")));
});

test("a syntax error is named by its line", () => {
  writeFileSync(path, '{\n"a": 1\n"b": 2}');
  expect(() => open("cursor")).toThrow("CommaExpected at line 3");
});

test("a linked, private config stays linked and private", () => {
  const real = join(root, "real");
  writeFileSync(real, "{}");
  chmodSync(real, 0o600);
  rmSync(path);
  symlinkSync(real, path);
  expect(edit("cursor", (config) => config.put(command))).toContain('"type": "stdio"');
  expect([lstatSync(path).isSymbolicLink(), statSync(real).mode & 0o777]).toEqual([true, 0o600]);
});
