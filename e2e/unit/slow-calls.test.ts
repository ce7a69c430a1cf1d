import { afterAll, beforeAll, expect, test } from "bun:test";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { Assistant } from "../harness/assistant.ts";
import { Project } from "../harness/project.ts";
import { until } from "../harness/wait.ts";
import { announcedUrls, pairingToken, Wire } from "../harness/wire.ts";

const project = Project.create();
let assistant;
let wire;

beforeAll(async () => {
  const agree = () => ({ action: "accept", content: { confirm: true } });
  assistant = await Assistant.start(project, {
    capabilities: { elicitation: {} },
    prepare: (client) => client.setRequestHandler(ElicitRequestSchema, agree),
  });
  wire = await Wire.dial(await until(() => announcedUrls(project)[0]));
  await wire.pairAsEditor(pairingToken(project), project.root);
});

afterAll(() => assistant.close());

function respond({ request_id }, code, data = {}) {
  const result = { ok: code === "OK", code, message: "So it is.", data, context: { mode: "edit" } };
  wire.send({ type: "response", request_id, result });
}

test("a call that the person confirms has only what is left of its time", async () => {
  const call = assistant.call("godot_delete_file", { path: "res://a.txt" });
  const first = await wire.next("request");
  respond(first, "CONFIRMATION_REQUIRED");
  const second = await wire.next("request");
  respond(second, "FILE_NOT_FOUND");
  expect((await call).code).toBe("FILE_NOT_FOUND");
  expect(first.timeout_ms).toBeLessThanOrEqual(55_000);
  expect(second.timeout_ms).toBeLessThan(first.timeout_ms);
});

test("a search whose next page is held up gives what it has found, and its cursor", async () => {
  const found = { nodes: [{ path: "A", type: "Node" }], truncated: true, cursor: "c-1" };
  for (const code of ["TIMEOUT", "QUEUE_FULL"]) {
    const call = assistant.call("godot_find_nodes", { type: "Node" });
    respond(await wire.next("request"), "OK", found);
    respond(await wire.next("request"), code);
    expect(await call).toMatchObject({ ok: true, data: found });
  }
});

test("progress only grows, and has no total where none is known", async () => {
  const notices = [];
  const call = assistant.call("godot_check", {}, { onprogress: (notice) => notices.push(notice) });
  const request = await wire.next("request");
  for (const [done, total] of [
    [2, 4],
    [2, 4],
    [1, 9],
    [5, 0],
  ]) {
    wire.send({ type: "progress", request_id: request.request_id, done, total, message: "At work" });
  }
  await until(() => notices.at(-1)?.progress === 5);
  respond(request, "TIMEOUT");
  await call;
  expect(notices).toEqual([
    { progress: 2, total: 4, message: "At work" },
    { progress: 5, message: "At work" },
  ]);
});

test("a scene that was to be opened is no selection when its answer is lost", async () => {
  const call = assistant.call("godot_open_scene", { path: "res://a.tscn" });
  await wire.next("request");
  wire.socket.close();
  expect((await call).code).toBe("OUTCOME_UNKNOWN");
});
