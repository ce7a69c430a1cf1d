import { expect, test } from "bun:test";
import { buildModel } from "../../codegen/model.ts";
import { validate } from "../../server/calls/validate.ts";
import { validator } from "../../server/common/tool.ts";
import { toolsByName } from "../../server/config/catalog.ts";
import { canonicalRoot } from "../../server/project/canonical-root.ts";
import { generate } from "../harness/cases.ts";
import { Random } from "../harness/random.ts";
import { evaluate } from "../harness/unit-tests.ts";

const addon = "res://addons/worldkit_mcp_bridge";

function serverVerdict(tool, args) {
  try {
    return validate(validator(toolsByName.get(tool), "arguments"), args);
  } catch (error) {
    if (!error.code) throw error;
    return "refused";
  }
}

test("both validators accept the same arguments, and fill in the same defaults", async () => {
  const random = new Random(1);
  const cases = buildModel().tools.flatMap(({ name, input }) =>
    Array.from({ length: 120 }, (_, index) => [name, generate(input, random, [0, 0.05, 0.2][index % 3])]),
  );
  const body = `
    var verdicts = []
    for case in input:
      var reply = load("${addon}/core/reply.gd").new()
      var checked = load("${addon}/core/catalog.gd").check_call(case[0], case[1], reply)
      verdicts.append("refused" if reply.failed else checked)
    return verdicts`;
  // Godot's parser misses the last digits of a huge number.
  const rounded = (_, value) => (typeof value === "number" ? Number(value.toPrecision(12)) : value);
  const verdicts = JSON.parse(JSON.stringify(await evaluate(body, cases)), rounded);
  for (const [index, [tool, args]] of cases.entries()) {
    const verdict = JSON.parse(JSON.stringify(serverVerdict(tool, args)), rounded);
    expect({ tool, args, verdict: verdicts[index] }).toEqual({ tool, args, verdict });
  }
  const refused = verdicts.filter((verdict) => verdict === "refused").length;
  expect(refused / cases.length).toBeWithin(0.15, 0.6);
});

test("both sides spell a project root alike", async () => {
  const roots = {
    "/home/a/My Gäme/": "/home/a/My Gäme",
    "C:\\Games\\Über": "c:/games/über",
    "/mnt/c/Games/Über": "c:/games/über",
    "/mnt/data/Game": "/mnt/data/Game",
    "\\\\wsl.localhost\\Ubuntu\\home\\a\\Game": "/home/a/Game",
    "//wsl$/Debian/home/a/Game": "/home/a/Game",
  };
  const given = Object.keys(roots);
  expect(given.map(canonicalRoot)).toEqual(Object.values(roots));
  const body = `return input.map(load("${addon}/shell/connection/pairing.gd").canonical_root)`;
  expect(await evaluate(body, given)).toEqual(Object.values(roots));
});
