import type { Bridge } from "../bridge/bridge.ts";
import type { Topic } from "../bridge/session.ts";
import type { Arguments } from "../calls/arguments.ts";
import type { Answer } from "../calls/exchange.ts";
import type { Tool } from "../common/tool.ts";
import {
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  McpError,
  ReadResourceRequestSchema,
  type Server,
  SubscribeRequestSchema,
  UnsubscribeRequestSchema,
} from "./sdk.ts";

interface Resource {
  description: string;
  /** A resource is this call's answer, so it obeys the access level and `--tools` as the tool does. */
  tool: string;
  args?: Arguments;
}

const resources: Record<Topic, Resource> = {
  scene: {
    description: "The edited scene's nodes, three levels deep.",
    tool: "godot_get_scene_tree",
    args: { depth: 3 },
  },
  selection: { description: "What the user has selected in the editor.", tool: "godot_get_selection" },
  logs: {
    description: "The editor's newest output and errors.",
    tool: "godot_get_logs",
    args: { latest: true },
  },
  game_logs: {
    description: "The newest output and errors of the game that runs, or ran last.",
    tool: "godot_get_logs",
    args: { latest: true, target: "game" },
  },
};

const mimeType = "application/json";
const notFound = -32002;
const uriOf = (topic: Topic) => `worldkit://${topic}`;

type Call = (tool: string, args: Arguments | undefined, signal: AbortSignal) => Promise<Answer>;

export function serveResources(server: Server, tools: Tool[], bridge: Bridge, call: Call): void {
  const offered = (Object.keys(resources) as Topic[]).filter((topic) =>
    tools.some(({ listing }) => listing.name === resources[topic].tool),
  );
  const find = (uri: string): Topic => {
    const topic = offered.find((known) => uriOf(known) === uri);
    if (topic) return topic;
    throw new McpError(
      notFound,
      `No such resource is offered. There are: ${offered.map(uriOf).join(", ") || "none"}.`,
    );
  };

  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: offered.map((name) => ({
      uri: uriOf(name),
      name,
      description: resources[name].description,
      mimeType,
    })),
  }));

  // Some clients ask every server that has resources, and report an unknown method as a fault.
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));

  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }, { signal }) => {
    const { tool, args } = resources[find(uri)];
    const { result } = await call(tool, args, signal);
    return { contents: [{ uri, mimeType, text: JSON.stringify(result) }] };
  });

  server.setRequestHandler(SubscribeRequestSchema, ({ params: { uri } }) => {
    bridge.subscriptions.add(find(uri), () => server.sendResourceUpdated({ uri }).catch(() => {}));
    return {};
  });

  server.setRequestHandler(UnsubscribeRequestSchema, ({ params: { uri } }) => {
    bridge.subscriptions.remove(find(uri));
    return {};
  });
}
