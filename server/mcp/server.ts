import type { Bridge } from "../bridge/bridge.ts";
import type { Arguments } from "../calls/arguments.ts";
import { Caller, type CallOptions } from "../calls/caller.ts";
import { Failure } from "../calls/failure.ts";
import { toolsByName } from "../config/catalog.ts";
import type { Config } from "../config/config.ts";
import { version } from "../generated/constants.ts";
import { askPerson } from "./confirmation.ts";
import { instructionsFor } from "./instructions.ts";
import { progressReporter } from "./progress.ts";
import { servePrompts } from "./prompts.ts";
import { serveResources } from "./resources.ts";
import { startFromRoots } from "./roots.ts";
import {
  CallToolRequestSchema,
  ListToolsRequestSchema,
  RootsListChangedNotificationSchema,
  Server,
} from "./sdk.ts";
import { Stdio } from "./stdio.ts";
import { toToolResult } from "./tool-result.ts";

const capabilities = { tools: {}, resources: { subscribe: true }, prompts: {} };
const maxClientName = 64;

export async function serveMcp(config: Config, bridge: Bridge): Promise<void> {
  const { tools } = config;
  // The low-level Server, because McpServer answers bad arguments with its own prose.
  const server = new Server(
    { name: "worldkit-mcp", version },
    { capabilities, instructions: instructionsFor(tools) },
  );
  const caller = new Caller(config, bridge);
  let projectSearch: Promise<void> | undefined;
  const searchProject = () => {
    projectSearch = startFromRoots(server, bridge);
  };
  const call = async (name: string, args: Arguments | undefined, options: CallOptions) => {
    await projectSearch;
    return caller.call(name, args, options);
  };

  server.oninitialized = () => {
    const name = server.getClientVersion()?.name.replace(/\p{C}/gu, "").trim();
    if (name) bridge.nameClient([...name].slice(0, maxClientName).join(""));
    searchProject();
  };
  server.setNotificationHandler(RootsListChangedNotificationSchema, searchProject);

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map((tool) => tool.listing) }));

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, sendNotification }) => {
    const { name, arguments: args } = params;
    const onProgress = progressReporter(params._meta?.progressToken, sendNotification);
    const options = { signal, onProgress, deadline: caller.newDeadline() };
    const answer = await call(name, args, options);
    if (answer.result.code !== "CONFIRMATION_REQUIRED" || !canAsk(server, name)) return toToolResult(answer);
    const repeat = () => call(name, { ...args, confirm: true }, options);
    return toToolResult(await askPerson(server, name, answer, repeat, options));
  });

  serveResources(server, tools, bridge, (name, args, signal) => call(name, args, { signal }));
  servePrompts(server, tools);
  await server.connect(
    new Stdio((message) => toToolResult(caller.refuse(new Failure("TOO_LARGE", message)))),
  );
}

const canAsk = (server: Server, tool: string) =>
  server.getClientCapabilities()?.elicitation &&
  toolsByName.get(tool)?.listing.inputSchema.properties.confirm;
