import { afterAll, expect, test } from "bun:test";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { Assistant, cli } from "../harness/assistant.ts";
import { Project } from "../harness/project.ts";

const project = Project.create({}, { addon: false });
const server = Bun.spawn([...cli, "--project", project.root], { stdin: "pipe", stdout: "pipe" });
const replies = createInterface(Readable.fromWeb(server.stdout as never))[Symbol.asyncIterator]();
const huge = '"id": 9, "a\\": {[é'.repeat(600_000);

afterAll(() => server.stdin.end());

const line = (message) => JSON.stringify({ jsonrpc: "2.0", ...message });

async function answerTo(...lines: string[]) {
  server.stdin.write(`${lines.join("\r\n")}\r\n`);
  await server.stdin.flush();
  return JSON.parse((await replies.next()).value);
}

test("a call that is past the limit of a message is TOO_LARGE, and the next one works", async () => {
  const assistant = await Assistant.start(project);
  expect(await assistant.call("godot_write_script", { path: "res://a.gd", source: huge })).toMatchObject({
    code: "TOO_LARGE",
    message: expect.stringContaining("Split"),
  });
  expect((await assistant.call("godot_get_node", {})).code).toBe("INVALID_ARGUMENT");
  await assistant.close();
});

test.each([
  ["another long request", line({ id: "a", method: "ping", params: { id: 7, huge } }), "a", -32600],
  ["a long line with no id", "x".repeat(10_000_001), undefined, -32600],
  ["a line that is not JSON", '{"id": 1,', undefined, -32700],
  ["a request that is not JSON-RPC 2.0", line({ id: 0, method: 5 }), 0, -32600],
  ["a list of requests", `[${line({ id: 1, method: "ping" })}]`, undefined, -32600],
])("%s gets an error", async (_, text, id, code) => {
  expect(await answerTo(text)).toEqual({ jsonrpc: "2.0", id, error: { code, message: expect.any(String) } });
});

test("blank lines, and notices and responses that cannot be read, get no answer", async () => {
  const unanswered = ["", line({ method: "notice", params: { huge } }), line({ id: null, error: {} })];
  expect((await answerTo(...unanswered, line({ id: 2, method: "ping" }))).id).toBe(2);
});

test("null stands for params or arguments that are left out", async () => {
  expect((await answerTo(line({ id: 3, method: "tools/list", params: null }))).result.tools).not.toBeEmpty();
  const params = { name: "godot_get_node", arguments: null };
  const { result } = await answerTo(line({ id: 4, method: "tools/call", params }));
  expect(result.content[0].text).toContain("node_path is missing");
});
