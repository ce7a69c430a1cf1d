import { afterEach, beforeAll, beforeEach, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { nonce, pairingToken, WireServer, wireProof } from "../harness/wire.ts";

let workbench;
let secret;
let root;
let server;
let announcement;

beforeAll(async () => {
  workbench = await sharedWorkbench();
  await workbench.open(sceneText("Main"));
  secret = pairingToken(workbench.project);
  root = workbench.project.root;
});

beforeEach(() => {
  server = new WireServer();
  announcement = server.announce(workbench.project);
});

afterEach(async () => {
  rmSync(announcement, { force: true });
  server.stop();
  expect(await workbench.editor.run("return root.get_child_count()")).toBe(0);
});

const create = (wire) =>
  wire.request("godot_create_node", { type: "Node", expected_scene_token: workbench.assistant.token });

test.each([
  ["a wrong secret", (own, hello) => wireProof("guess", "server", own, hello.nonce, root)],
  ["another project", (own, hello) => wireProof(secret, "server", own, hello.nonce, `${root}2`)],
  ["the editor's own proof", (_, hello) => hello.proof],
])("a false server with %s is refused, and learns nothing", async (_, forge) => {
  const wire = await server.accept();
  const own = nonce();
  wire.send({ type: "challenge", protocol_version: 2, nonce: own });
  const hello = await wire.next("hello");
  wire.send({ type: "welcome", proof: forge(own, hello), access: "full" });
  create(wire);
  expect(await wire.closed()).toBe(4002);
  expect(wire.transcript.map((text) => Object.keys(JSON.parse(text)))).toEqual([
    ["type", "protocol_version", "nonce", "proof"],
  ]);
});

test("a server that skips the handshake, speaks another version or stays silent is refused", async () => {
  const eager = await server.accept();
  create(eager);
  expect(await eager.closed()).toBe(4000);
  const newer = await server.accept();
  newer.send({ type: "challenge", protocol_version: 3, nonce: nonce() });
  expect(await newer.closed()).toBe(4001);
  expect(await (await server.accept()).closed()).toBe(4003);
});

test("malformed, nested and oversized frames end the link, and the addon dials again", async () => {
  const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
  const frames = [
    "{",
    "[]",
    '{"type":5}',
    '{"type":"request"}',
    '{"type":"ping","a":1}',
    deep,
    new Uint8Array([1]),
    "x".repeat(4_000_001),
  ];
  for (const frame of frames) {
    const wire = await server.accept();
    await wire.pairAsServer(secret, root);
    wire.socket.send(frame);
    create(wire);
    expect([4000, 1009, 1006]).toContain(await wire.closed());
  }
});

test("the editor checks arguments and the access level itself", async () => {
  const wire = await server.accept();
  await wire.pairAsServer(secret, root, "read");
  const code = async () => (await wire.next("response")).result.code;
  create(wire);
  expect(await code()).toBe("ACCESS_DENIED");
  wire.request("godot_get_node", { node_path: "../.." });
  expect(await code()).toBe("INVALID_PATH");
  wire.request("godot_get_node", 5);
  expect(await code()).toBe("INVALID_ARGUMENT");
  wire.request("godot_invented");
  expect(await code()).toBe("UNKNOWN_TOOL");
});

test("the editor checks the tables of a batch itself", async () => {
  const wire = await server.accept();
  await wire.pairAsServer(secret, root);
  const names = ["node_path", "property", "value"];
  const row = [".", "visible", false];
  const tables = [
    [{ node_path: "." }, "INVALID_ARGUMENT"],
    [[names], "INVALID_ARGUMENT"],
    [[5, row], "INVALID_ARGUMENT"],
    [[names, row, ["."]], "INVALID_ARGUMENT"],
    [[[1, 2, 3], row], "INVALID_ARGUMENT"],
    [[names, row, [5, "visible", false]], "INVALID_ARGUMENT"],
    [[names, row, ["..", "visible", false]], "INVALID_PATH"],
    [[names, ...Array(1025).fill(row)], "TOO_LARGE"],
  ];
  for (const [table, code] of tables) {
    const steps = [{ tool: "godot_set_property", arguments: table }];
    wire.request("godot_batch", { steps, expected_scene_token: workbench.assistant.token });
    expect((await wire.next("response")).result.code).toBe(code);
  }
  expect(await workbench.editor.run("return root.visible")).toBe(true);
});

test("a server that dies leaves none of its queued writes to run", async () => {
  const wire = await server.accept();
  await wire.pairAsServer(secret, root);
  workbench.editor.freeze();
  create(wire);
  wire.socket.close();
  await Bun.sleep(0);
  workbench.editor.thaw();
  await (await server.accept()).pairAsServer(secret, root);
  expect(await workbench.editor.run("return history()")).toEqual([]);
});

test("an announced address that is not allowed is never dialled", async () => {
  const other = new WireServer();
  const file = other.announce(workbench.project, `${other.url}/path`);
  (await server.accept()).socket.close();
  await server.accept();
  rmSync(file, { force: true });
  other.stop();
  expect(other.dials).toBe(0);
});
