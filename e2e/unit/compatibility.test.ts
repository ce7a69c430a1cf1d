import { expect, test } from "bun:test";
import contract from "../../server/generated/contract.json";
import released from "../fixtures/released-contract.json";
import { breakingChanges } from "../harness/breaking-changes.ts";

test("nothing that was released has disappeared or narrowed", () => {
  expect(breakingChanges(released, contract)).toEqual([]);
});

test("the snapshot holds all that is offered, so that it is guarded from now on", () => {
  // If this fails alone: bun server/main.ts schema > e2e/fixtures/released-contract.json
  expect(breakingChanges(contract, released)).toEqual([]);
});

const tool = (copy, name = "godot_get_scene_tree") => copy.tools.find((entry) => entry.name === name);
const input = (copy) => tool(copy).input_schema;
const row = (copy) => tool(copy).result_schema.properties.nodes.items;

test.each([
  ["worldkit_status is gone", (copy) => copy.tools.shift()],
  ["errors.TIMEOUT is gone", (copy) => delete copy.errors.TIMEOUT],
  ["limits.batch_steps is lower", (copy) => copy.limits.batch_steps--],
  ["needs more access", (copy) => Object.assign(tool(copy).policy, { access: "edit" })],
  ["left the set", (copy) => Object.assign(tool(copy).policy, { set: "extra" })],
  [
    "can no longer be a step",
    (copy) => Object.assign(tool(copy, "godot_create_node").policy, { batchable: false }),
  ],
  ["depth is gone", (copy) => delete input(copy).properties.depth],
  ["depth is now required", (copy) => Object.assign(input(copy), { required: ["depth"] })],
  ["depth has a narrower maximum", (copy) => Object.assign(input(copy).properties.depth, { maximum: 9 })],
  ["depth has another default", (copy) => Object.assign(input(copy).properties.depth, { default: 2 })],
  ["depth has another type", (copy) => Object.assign(input(copy).properties.depth, { type: "string" })],
  ["cursor has a new format", (copy) => Object.assign(input(copy).properties.cursor, { format: "uuid" })],
  ["target lost game", (copy) => input(copy).properties.target.enum.pop()],
  ["nodes[].script is gone", (copy) => delete row(copy).properties.script],
  ["nodes[].type may now be missing", (copy) => row(copy).required.pop()],
  ["envelope.warnings is gone", (copy) => delete copy.envelope.properties.warnings],
])("the check sees that %s", (finding, change) => {
  const copy = structuredClone(contract);
  change(copy);
  expect(breakingChanges(contract, copy)).toEqual([expect.stringContaining(finding)]);
});
