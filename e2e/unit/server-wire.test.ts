import { afterEach, beforeEach, describe, expect, test } from "bun:test";
import { statSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { Project } from "../harness/project.ts";
import { until } from "../harness/wait.ts";
import { announcedUrls, pairingToken, Wire, wireProof } from "../harness/wire.ts";

const project = Project.create();
let assistant;
let url;
let secret;

beforeEach(async () => {
  assistant = await Assistant.start(project, { env: { WORLDKIT_MCP_REQUEST_TIMEOUT: "1" } });
  url = await until(() => announcedUrls(project)[0]);
  secret = pairingToken(project);
});

afterEach(() => assistant.close());

async function paired() {
  const wire = await Wire.dial(url);
  await wire.pairAsEditor(secret, project.root);
  return wire;
}

const success = (data) => ({ ok: true, code: "OK", message: "Done.", data, context: { mode: "edit" } });
const write = { type: "Node", expected_scene_token: "t" };

describe("the handshake", () => {
  test("proves the server too, and sends neither the secret nor the root", async () => {
    const wire = await Wire.dial(url);
    const own = "ab".repeat(32);
    const challenge = await wire.next("challenge");
    wire.send({
      type: "hello",
      protocol_version: 2,
      nonce: own,
      proof: wireProof(secret, "editor", challenge.nonce, own, project.root),
    });
    expect((await wire.next("welcome")).proof).toBe(
      wireProof(secret, "server", challenge.nonce, own, project.root),
    );
    expect(wire.transcript.join()).not.toContain(secret);
    expect(wire.transcript.join()).not.toContain(project.root);
    expect(statSync(project.path(".godot/worldkit_mcp/token.json")).mode & 0o777).toBe(0o600);
    expect(url).toMatch(/^ws:\/\/127\.0\.0\.1:\d+$/);
  });

  test("refuses any Origin header", async () => {
    const upgrade = {
      connection: "Upgrade",
      upgrade: "websocket",
      "sec-websocket-version": "13",
      "sec-websocket-key": btoa("0123456789abcdef"),
    };
    for (const origin of ["http://127.0.0.1", "null"]) {
      expect((await fetch(url.replace("ws", "http"), { headers: { ...upgrade, origin } })).status).toBe(403);
    }
  });

  test("refuses a wrong secret, root, version or form, and a replay", async () => {
    const first = await Wire.dial(url);
    const own = "cd".repeat(32);
    const replayed = {
      nonce: own,
      proof: wireProof(secret, "editor", (await first.next("challenge")).nonce, own, project.root),
    };
    const attempts = [
      [4002, "another secret", project.root],
      [4002, secret, `${project.root}2`],
      [4002, secret, project.root, replayed],
      [4001, secret, project.root, { protocol_version: 1 }],
      [4000, secret, project.root, { proof: undefined }],
      [4000, secret, project.root, { proof: "00" }],
      [4000, secret, project.root, { type: "pong" }],
    ];
    for (const [code, ...hello] of attempts) {
      const wire = await Wire.dial(url);
      await wire.hello(...hello);
      expect(await wire.closed()).toBe(code);
      expect(wire.transcript).toHaveLength(1);
    }
    expect((await assistant.call("godot_get_scene_tree")).code).toBe("EDITOR_NOT_CONNECTED");
  });

  test("refuses a second editor, and keeps the first", async () => {
    const first = await paired();
    const second = await Wire.dial(url);
    await second.hello(secret, project.root);
    expect(await second.closed()).toBe(4005);
    await first.next("ping");
    expect(first.closeCode).toBeUndefined();
  });

  test("drops silent sockets, which cannot keep the editor out", async () => {
    const silent = await Promise.all(Array.from({ length: 40 }, () => Wire.dial(url)));
    const editor = await paired();
    for (const wire of silent) expect(await wire.closed()).toBe(4003);
    expect(editor.closeCode).toBeUndefined();
  });
});

describe("a session", () => {
  test("ends on a response that nobody asked for", async () => {
    const wire = await paired();
    wire.send({ type: "response", request_id: crypto.randomUUID(), result: success({}) });
    expect(await wire.closed()).toBe(4004);
  });

  test("ends on malformed, nested and oversized frames, and the next one works", async () => {
    const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
    const frames = [
      "{",
      "null",
      '{"type":"response"}',
      '{"type":"toString"}',
      deep,
      new Uint8Array([1]),
      "x".repeat(4_000_001),
    ];
    for (const frame of frames) {
      const wire = await paired();
      const read = assistant.call("godot_get_scene_tree");
      await wire.next("request");
      wire.socket.send(frame);
      expect((await read).code).toBe(frame.length > 4_000_000 ? "EDITOR_NOT_CONNECTED" : "PROTOCOL_ERROR");
      await wire.closed();
    }
  });

  test("refuses a result that does not fit the tool's schema", async () => {
    const wire = await paired();
    const read = assistant.call("godot_get_scene_tree");
    wire.send({
      type: "response",
      request_id: (await wire.next("request")).request_id,
      result: success({ nodes: 5 }),
    });
    expect((await read).code).toBe("PROTOCOL_ERROR");
  });

  test("never resends a write whose answer was lost", async () => {
    const wire = await paired();
    const call = assistant.call("godot_create_node", write);
    await wire.next("request");
    wire.socket.close();
    expect(await call).toMatchObject({ code: "OUTCOME_UNKNOWN", context: { mode: "disconnected" } });
    const again = await paired();
    await again.next("ping");
    expect(again.transcript.join()).not.toContain('"request"');
  });

  test("cancels what timed out, and takes its late answer calmly", async () => {
    const wire = await paired();
    expect((await assistant.call("godot_get_scene_tree")).code).toBe("TIMEOUT");
    const { request_id } = await wire.next("request");
    expect(await wire.next("cancel")).toMatchObject({ request_id });
    wire.send({ type: "response", request_id, result: success({}) });
    await until(async () => (await assistant.call("godot_get_scene_tree")).code === "EDITOR_BUSY");
    expect(await assistant.ok("worldkit_status")).toMatchObject({ connected: true, busy: true });
  });

  test("gives errors as tool errors, and successes in both forms", async () => {
    const refused = await assistant.raw("godot_get_node", {});
    expect(refused.isError).toBe(true);
    expect(refused.structuredContent).toBeUndefined();
    const status = await assistant.raw("worldkit_status");
    expect(status.content[0].text).toBe(JSON.stringify(status.structuredContent));
    expect((await assistant.call("godot_get_nod")).message).toContain("Did you mean godot_get_node");
  });
});
