import { beforeAll, beforeEach, describe, expect, test } from "bun:test";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

interface Log {
  entries: { severity: string; message: string; count?: number }[];
  truncated: boolean;
  cursor: string;
  skipped?: number;
}

let bench: Workbench;
let start: string;
const read = (args = {}) => bench.assistant.ok<Log>("godot_get_logs", { cursor: start, ...args });
const messages = (log: Log) => log.entries.map(({ message }) => message);

beforeAll(async () => {
  bench = await sharedWorkbench("trusting");
});
beforeEach(async () => {
  start = (await bench.assistant.ok<Log>("godot_get_logs", { latest: true })).cursor;
});

describe("godot_get_logs", () => {
  test("gives prints, warnings and errors with their places, in a Chinese editor", async () => {
    const path = "res://logs/吵 闹.gd";
    bench.project.write({
      [path]: `@tool
static func go():
	print("你好")
	push_warning("careful")
	crash(null)
static func crash(nothing):
	nothing.go()
`,
    });
    expect(await bench.editor.run<string>("return TranslationServer.get_tool_locale()")).toStartWith("zh");
    await bench.editor.run(`load("${path}").go()`);
    expect((await read()).entries).toMatchObject([
      { severity: "info", message: "你好" },
      { severity: "warning", message: "careful", path, line: 4 },
      { severity: "error", path, line: 7, stack: expect.arrayContaining([`${path}:5 in go`]) },
    ]);
    expect((await read({ severity: "error" })).entries).toHaveLength(1);
  });

  test("folds repeats, and reports a repeat of what was read as news", async () => {
    const noise = 'for i in 50:\n  push_warning("a")\n  push_warning("b")';
    await bench.editor.run(`${noise}\nfor i in 9:\n  print_rich("[b]same[/b]")`);
    const first = await read();
    expect(first.entries.map(({ message, count }) => `${message} ${count}`)).toEqual([
      "a 50",
      "b 50",
      "same 9",
    ]);
    expect((await read({ cursor: first.cursor })).entries).toEqual([]);
    await bench.editor.run('print("same")');
    expect(messages(await read({ cursor: first.cursor }))).toEqual(["same"]);
  });

  test("cuts a line of a megabyte, and pages through all that threads print", async () => {
    await bench.editor.run(`
      print("x".repeat(1000000))
      var task = WorkerThreadPool.add_group_task(func(i): print("line ", i), 700)
      WorkerThreadPool.wait_for_group_task_completion(task)`);
    let log = await read();
    expect(log.entries[0]).toMatchObject({ message: "x".repeat(2000), full_length: 1_000_000 });
    expect(log.truncated).toBe(true);
    const seen = messages(log);
    while (log.truncated) {
      log = await read({ cursor: log.cursor });
      seen.push(...messages(log));
    }
    expect(new Set(seen).size).toBe(701);
  });

  test("keeps only the newest entries, says so, and can skip to the end", async () => {
    await bench.editor.run("for i in 4100:\n  print(i)");
    const oldest = await read();
    expect([oldest.skipped, messages(oldest)[0]]).toEqual([100, "100"]);
    const latest = await read({ latest: true });
    expect([latest.truncated, messages(latest).at(-1)]).toEqual([false, "4099"]);
    expect((latest.skipped ?? 0) + latest.entries.length).toBe(4100);
  });

  test("refuses a cursor that is not its own", async () => {
    expect((await bench.assistant.call("godot_get_logs", { cursor: "abc-1" })).code).toBe("STALE_CURSOR");
  });
});
