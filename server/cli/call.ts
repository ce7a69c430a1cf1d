import { parseArgs } from "node:util";
import type { Arguments } from "../calls/arguments.ts";
import type { Caller } from "../calls/caller.ts";
import type { Answer } from "../calls/exchange.ts";
import { isObject } from "../common/json.ts";
import { UsageError } from "../common/usage-error.ts";
import { toolsByName } from "../config/catalog.ts";
import { configFlags, readConfig, withPictures } from "../config/config.ts";
import { constants } from "../generated/constants.ts";
import { withCaller } from "./with-caller.ts";

const options = {
  ...configFlags,
  scene: { type: "string" },
  save: { type: "boolean" },
  image: { type: "string" },
} as const;

const example = `worldkit-mcp call godot_find_nodes '{"type": "Camera2D"}'`;

export async function run(argv: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args: argv, options, allowPositionals: true });
  const [tool, json = "{}", ...rest] = positionals;
  if (!tool || rest.length > 0)
    throw new UsageError(`call takes a tool and its arguments, as in: ${example}`);
  if (flags.save && !flags.scene) throw new UsageError("--save needs --scene, to say which scene.");
  const args = parseArguments(json === "-" ? await Bun.stdin.text() : json);
  const plain = readConfig({ tools: "all", ...flags }, process.env);
  const config = flags.image || tool === "godot_screenshot" ? withPictures(plain, process.env) : plain;
  const { result, images: [image] = [] } = await withCaller(config, "worldkit-mcp call", (caller) =>
    flags.scene ? callInScene(caller, tool, args, flags.scene, flags.save) : caller.call(tool, args),
  );
  if (image && flags.image) await Bun.write(flags.image, Buffer.from(image.base64, "base64"));
  else if (image) console.error("worldkit-mcp: the answer has a picture; --image FILE writes it.");
  await Bun.write(Bun.stdout, `${JSON.stringify(result)}\n`);
  process.exitCode = result.ok ? 0 : 1;
}

function parseArguments(json: string): Arguments {
  let args: unknown;
  try {
    args = JSON.parse(json);
  } catch (error) {
    throw new UsageError(`The arguments are not JSON (${(error as Error).message}). Quote them: ${example}`);
  }
  if (!isObject(args)) throw new UsageError(`The arguments must be one JSON object, as in: ${example}`);
  return args;
}

/** Opens the scene and supplies its token, which a shell command cannot know beforehand. */
async function callInScene(caller: Caller, tool: string, args: Arguments, path: string, save = false) {
  const opened = await caller.call("godot_open_scene", { path });
  if (!opened.result.ok) return opened;
  const token = { expected_scene_token: opened.result.context.scene_token };
  const takesToken = toolsByName.get(tool)?.policy.token !== "none";
  const answer = await caller.call(tool, takesToken ? { ...token, ...args } : args);
  return save && answer.result.ok ? withSave(answer, await caller.call("godot_save_scene", token)) : answer;
}

function withSave(answer: Answer, saved: Answer): Answer {
  if (!saved.result.ok) return saved;
  const { context, message } = saved.result;
  const warnings = [...(answer.result.warnings ?? []), ...(saved.result.warnings ?? [])].filter(
    (warning) => warning !== constants.unsaved_warning,
  );
  const result = { ...answer.result, context, message: `${answer.result.message} ${message}` };
  return { ...answer, result: { ...result, warnings: warnings.length > 0 ? warnings : undefined } };
}
