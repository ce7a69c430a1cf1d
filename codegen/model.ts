import type { ZodTypeAny } from "zod/v3";
import manifest from "../package.json";
import { clients } from "../schema/clients.ts";
import { envelope, modes } from "../schema/envelope.ts";
import { errors } from "../schema/errors.ts";
import { formats } from "../schema/formats.ts";
import { families } from "../schema/index.ts";
import { leanTools } from "../schema/lean.ts";
import { type Limit, limits } from "../schema/limits.ts";
import * as protocol from "../schema/protocol.ts";
import {
  accessLevels,
  defaultAccess,
  type Family,
  guardedArguments,
  policyEnums,
  type Tool,
} from "../schema/tool.ts";
import { toJsonSchema } from "./json-schema.ts";
import { shortName } from "./names.ts";
import { probeModel } from "./probe-model.ts";
import { type Direction, type Shape, toObjectShape, toShape } from "./shape.ts";

export type Model = ReturnType<typeof buildModel>;
export type ToolModel = ReturnType<typeof toolModel>;

// Clients cut descriptions at this length.
const maxDescription = 2048;

/** The schema as plain data: all that the templates see. */
export function buildModel(source: Family[] = families) {
  const familyModels = source.map(familyModel);
  const tools = familyModels.flatMap((family) => family.tools);
  const twin = tools.map(({ name }) => shortName(name)).find((name, at, all) => all.indexOf(name) !== at);
  if (twin) throw new Error(`Two tools are named ${twin}, apart from their prefix.`);
  return {
    version: manifest.version,
    packageName: manifest.name,
    clients,
    leanTools,
    protocolVersion: protocol.protocolVersion,
    constants: protocol.constants,
    closeCodes: protocol.closeCodes,
    accessLevels,
    defaultAccess,
    guardedArguments,
    policyEnums,
    modes,
    limits: merged<Limit>([limits, ...source.map((family) => family.limits)]),
    errors: merged<string>([errors, ...source.map((family) => family.errors)]),
    formats,
    envelope: toShape(envelope, "output", "envelope"),
    serverFrames: shapes(protocol.serverFrames, "input"),
    editorFrames: shapes(protocol.editorFrames, "output"),
    pairingFiles: shapes(protocol.pairingFiles, "input"),
    families: familyModels,
    sortedFamilies: familyModels.toSorted((left, right) => left.name.localeCompare(right.name)),
    tools,
    probe: probeModel(source),
    signatures: signatures(tools),
  };
}

function merged<T>(tables: (Record<string, T> | undefined)[]): Record<string, T> {
  const all: Record<string, T> = {};
  for (const [name, entry] of tables.flatMap((table) => Object.entries(table ?? {}))) {
    if (name in all) throw new Error(`${name} is defined twice.`);
    all[name] = entry;
  }
  return all;
}

function shapes(schemas: Record<string, ZodTypeAny>, direction: Direction) {
  return Object.entries(schemas).map(([name, schema]) => ({ name, shape: toShape(schema, direction, name) }));
}

function familyModel(family: Family) {
  const tools = family.tools.map(toolModel);
  return {
    ...family,
    tools,
    usesFormats: tools.some((tool) => usesFormat(tool.input) || usesFormat(tool.result)),
  };
}

function usesFormat(shape: Shape): boolean {
  if (shape.kind === "object") return shape.fields.some((field) => usesFormat(field.shape));
  return "items" in shape ? usesFormat(shape.items) : shape.kind === "string" && shape.format !== undefined;
}

export function toolModel(tool: Tool) {
  const { name, description, policy } = tool;
  if (!/^[a-z0-9_]{1,32}$/.test(name)) throw new Error(`${name}: use at most 32 of a-z, 0-9 and _.`);
  if (description.length > maxDescription) throw new Error(`${name}: the description is too long.`);
  if (Object.keys(tool.result.shape).length === 0) throw new Error(`${name}: the result is empty.`);
  const input = toObjectShape(tool.arguments, "input", name);
  const annotations =
    policy.effect === "read"
      ? { readOnlyHint: true, openWorldHint: false }
      : { readOnlyHint: false, destructiveHint: policy.destructive, openWorldHint: false };
  return {
    name,
    description,
    policy,
    input,
    result: toObjectShape(tool.result, "output", name),
    listing: { name, description, inputSchema: toJsonSchema(input, "client"), annotations },
  };
}

/** What the addon says of its tools in the `ready` frame. A new description leaves the digest as it is. */
function signatures(models: ToolModel[]) {
  const entries = models.map(({ name, policy: { batchable }, input, result }) => [
    name,
    {
      batchable,
      arguments: toJsonSchema(input, "closed signature"),
      result: toJsonSchema(result, "signature"),
    },
  ]);
  const tools = JSON.stringify(Object.fromEntries(entries));
  return { digest: Bun.SHA256.hash(tools, "hex"), tools };
}

/** What `worldkit-mcp schema` prints. */
export function contract(model: Model) {
  return {
    protocol_version: model.protocolVersion,
    tools: model.tools.map(({ name, description, policy, input, result }) => ({
      name,
      description,
      policy,
      input_schema: toJsonSchema(input, "contract"),
      result_schema: toJsonSchema(result, "contract"),
    })),
    envelope: toJsonSchema(model.envelope, "contract"),
    limits: Object.fromEntries(Object.entries(model.limits).map(([name, { value }]) => [name, value])),
    errors: model.errors,
    formats: model.formats,
  };
}
