import type { ServerCommand } from "../../server/setup/server-command.ts";
import { Assistant } from "./assistant.ts";
import { Project } from "./project.ts";

/** Each of these stops a server whose Bun reads it. */
export const bunSettings = {
  ".env": "WORLDKIT_MCP_WS_HOST=not-loopback",
  "bunfig.toml": 'preload = ["./quit.ts"]',
  "quit.ts": "process.exit(3)",
};

/** Starts a config's entry as a client would: with no PATH, in a folder that has Bun settings of its own. */
export async function statusThrough({ command, args }: ServerCommand, env: Record<string, string> = {}) {
  const elsewhere = new Project();
  elsewhere.write(bunSettings);
  const options = { command: [command, ...args], cwd: elsewhere.root, env: { PATH: "", ...env } };
  const assistant = await Assistant.start(undefined, options);
  const data = await assistant.ok("worldkit_status");
  await assistant.close();
  return data;
}
