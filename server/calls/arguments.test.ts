import { expect, test } from "bun:test";
import { toolsByName } from "../config/catalog.ts";
import { tools } from "../generated/tools.ts";
import { prepareArguments } from "./arguments.ts";

const prepare = (name, args) => prepareArguments(toolsByName.get(name), args, tools);
const token = { expected_scene_token: "t" };

function refusal(name, args) {
  try {
    return prepare(name, args);
  } catch ({ code, message }) {
    return `${code}: ${message}`;
  }
}

test("JSON inside a string is decoded by the schema, and text stays text", () => {
  expect(
    prepare("godot_get_scene_tree", { depth: "3", around_selection: "true", node_path: "5" }),
  ).toMatchObject({
    depth: 3,
    around_selection: true,
    node_path: "5",
  });
  const properties = '[{"name": "text", "value": "[1]"}]';
  expect(prepare("godot_create_node", { ...token, name: "true", properties })).toMatchObject({
    name: "true",
    properties: [{ name: "text", value: "[1]" }],
  });
});

test("an object stands for a list of name and value", () => {
  expect(prepare("godot_create_node", { ...token, properties: { position: [1, 2] } }).properties).toEqual([
    { name: "position", value: [1, 2] },
  ]);
});

test("fillers stand for omitted arguments, but an empty value is a value", () => {
  const filled = {
    node_path: "",
    depth: null,
    cursor: "",
    limit: 0,
    target: "",
    task_progress: "- [ ] a",
    wait_for_previous: true,
  };
  expect(prepare("godot_get_scene_tree", filled)).toEqual(prepare("godot_get_scene_tree", {}));
  expect(prepare("godot_set_property", { ...token, node_path: ".", property: "text", value: "" }).value).toBe(
    "",
  );
});

test("a step's arguments are decoded like a call's, and like neighbours become one table", () => {
  const tool = "godot_create_node";
  const given = ['{"type": "Node", "name": null}', { ...token, type: "Timer" }, { type: "Node", name: "A" }];
  const steps = given.map((args) => ({ tool, arguments: args }));
  expect(prepare("godot_batch", { ...token, steps }).steps).toEqual([
    { tool, arguments: [["type"], ["Node"], ["Timer"]] },
    {
      tool,
      arguments: [
        ["type", "name"],
        ["Node", "A"],
      ],
    },
  ]);
});

const nested = (depth) => JSON.parse(`${"[".repeat(depth)}${"]".repeat(depth)}`);
const write = (value) => ({ ...token, node_path: ".", property: "text", value });

test.each([
  [
    "godot_get_node",
    { nodepath: "A" },
    /^INVALID_ARGUMENT: Unknown argument "nodepath". Did you mean node_path/,
  ],
  ["godot_get_node", JSON.parse('{"node_path": "A", "__proto__": 1}'), /^INVALID_ARGUMENT: Unknown argument/],
  ["godot_get_node", {}, /^INVALID_ARGUMENT: node_path is missing/],
  ["godot_get_node", { node_path: "../A" }, /^INVALID_PATH: node_path must be a path from the scene root/],
  ["godot_get_scene_tree", { depth: 1.5 }, /^INVALID_ARGUMENT: depth must be a whole number, not 1.5/],
  ["godot_get_scene_tree", { target: "remote" }, /must be one of editor, game/],
  ["godot_create_node", { type: "Node" }, /expected_scene_token is missing. Pass context.scene_token/],
  ["godot_set_property", write("a\0b"), /^INVALID_ARGUMENT: .* holds a NUL/],
  ["godot_set_property", write("\ud800"), /^INVALID_ARGUMENT: .*surrogate/],
  ["godot_set_property", write(nested(5000)), /^TOO_LARGE: .*nest deeper/],
  ["godot_set_property", write("é".repeat(1_000_001)), /^TOO_LARGE: .*the limit is 2000000/],
  [
    "godot_get_node",
    { node_path: ".", properties: JSON.stringify([nested(5000)]) },
    /^(TOO_LARGE|INVALID_ARGUMENT)/,
  ],
  ["godot_batch", { ...token, steps: Array(1025).fill({ tool: "a", arguments: {} }) }, /^TOO_LARGE: steps/],
  [
    "godot_batch",
    { ...token, steps: [{ tool: "godot_undo", arguments: {} }] },
    /steps\[0\] failed.*cannot be a step/,
  ],
])("refusal %#: %s", (name, args, message) => {
  expect(refusal(name, args)).toMatch(message);
});
