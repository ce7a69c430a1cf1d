import { beforeAll, describe, expect, test } from "bun:test";
import { Assistant } from "../harness/assistant.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
const run = (source: string) => bench.assistant.call("godot_run_script_snippet", { source });

beforeAll(async () => {
  bench = await sharedWorkbench("trusting");
  await bench.open(sceneText("Main", ["Player\nposition = Vector2(5, 6)"]));
});

describe("godot_run_script_snippet", () => {
  test("returns the value, prints and errors", async () => {
    const { ok, data } = await run(
      'print("héllo")\npush_warning("careful")\npush_error("bad")\nreturn root.get_node("Player").position',
    );
    expect(ok).toBe(true);
    expect(data).toEqual({
      value: "Vector2(5, 6)",
      prints: ["héllo"],
      errors: [
        { severity: "warning", message: "careful", line: 2 },
        { severity: "error", message: "bad", line: 3 },
      ],
    });
  });

  test.each([
    ["tabs", "var n = 0\nfor i in 4:\n\tn += i\nreturn n", 6],
    ["spaces and CRLF", "\ufeffvar n = 0\r\nfor i in 4:\r\n    n += i\r\nreturn n\r\n", 6],
    ["an indented body", "  var n = 6\n  return n", 6],
    ["a text of several lines", 'return """a\n  b\n# c"""', "a\n  b\n# c"],
    ["no return", "# it's nothing", null],
    ["an await", "await Engine.get_main_loop().process_frame\nreturn 6", 6],
    ["what the project counts as an error", "var n := JSON.parse_string('6')\nreturn n", 6],
    [
      "a script",
      "@tool\nextends Node\nfunc run(r):\n\treturn twice(r.get_child_count())\nfunc twice(n):\n\treturn 2 * n",
      2,
    ],
    ["a script without root", "func run():\n\treturn 6", 6],
  ])("takes %s", async (_, source, value) => {
    expect((await run(source)).data).toMatchObject({ value, errors: [] });
  });

  test("a flood of logged errors does not hide a crash", async () => {
    const { code } = await run(
      'for i in 200:\n\tpush_error("noise")\nvar nothing = null\nreturn nothing.name',
    );
    expect(code).toBe("SCRIPT_ERROR");
  });

  test("runs nothing of a snippet that does not compile", async () => {
    const { code, data } = await run('root.name = "Changed"\nreturn nonsense');
    expect(code).toBe("SCRIPT_ERROR");
    expect(data.errors).toMatchObject([{ line: 2, message: expect.stringContaining("nonsense") }]);
    expect(await bench.editor.run<string>("return root.name")).toBe("Main");
  });

  test.each(["pass", "await Engine.get_main_loop().process_frame"])(
    "reports a crash after `%s` with its line and the prints before it",
    async (first) => {
      const { code, data } = await run(`${first}\nprint("before")\nvar nothing = null\nnothing.go()`);
      expect(code).toBe("SCRIPT_ERROR");
      expect(data).toMatchObject({ prints: ["before"], errors: [{ severity: "error", line: 4 }] });
    },
  );

  test.each([
    "func run(a, b):\n\tpass",
    "func run(a: int):\n\tpass",
    "func _init(a):\n\tpass\nfunc run():\n\tpass",
  ])("refuses the signature in %j", async (source) =>
    expect((await run(source)).code).toBe("INVALID_ARGUMENT"),
  );

  test("a snippet that awaits for ever holds nothing up once it is cancelled", async () => {
    const source = 'Engine.set_meta("snippet_waits", true)\nawait root.renamed';
    const abort = new AbortController();
    const waiting = bench.assistant.call("godot_run_script_snippet", { source }, { signal: abort.signal });
    await until(() => bench.editor.run('return Engine.has_meta("snippet_waits")'));
    abort.abort();
    await expect(waiting).rejects.toThrow();
    expect((await run("return 1")).data.value).toBe(1);
  });

  test("bounds a flood of output", async () => {
    const { ok, warnings } = await run(
      'for i in 500:\n\tprint(i, "界".repeat(100))\n\tif i < 60:\n\t\tpush_warning(i, "界".repeat(100))\nreturn "界".repeat(99999)',
    );
    expect(ok).toBe(true);
    expect(warnings?.join()).toContain("godot_get_logs");
  });

  test("needs both sides at full, and says that it is no sandbox", async () => {
    const { tools } = await bench.assistant.client.listTools();
    expect(tools.find(({ name }) => name === "godot_run_script_snippet")?.description).toContain(
      "no sandbox",
    );
    const usual = await sharedWorkbench();
    const source = 'Engine.set_meta("snippet_ran", true)';
    for (const [side, access] of [
      [usual, "full"],
      [bench, "edit"],
    ] as const) {
      const assistant = await Assistant.connect(side.project, { args: ["--access", access] });
      const { code } = await assistant.call("godot_run_script_snippet", { source });
      await assistant.close();
      expect(code).toBe("ACCESS_DENIED");
      expect(await side.editor.run<boolean>('return Engine.has_meta("snippet_ran")')).toBe(false);
    }
  });
});
