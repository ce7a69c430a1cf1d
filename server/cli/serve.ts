import { parseArgs } from "node:util";
import { Bridge } from "../bridge/bridge.ts";
import { once } from "../common/once.ts";
import { configFlags, readConfig, withPictures } from "../config/config.ts";
import { serveMcp } from "../mcp/server.ts";

export async function run(argv: string[]): Promise<void> {
  const flags = parseArgs({ args: argv, options: configFlags }).values;
  const config = withPictures(readConfig(flags, process.env), process.env);
  const bridge = new Bridge(config);
  process.on("exit", () => bridge.stop());
  exitWithClient(bridge);
  if (config.projectRoot) bridge.start(config.projectRoot);
  await serveMcp(config, bridge);
  await bridge.launch();
}

/** Exits when the client goes away. The SDK does not, and the open listener would keep the process alive. */
function exitWithClient(bridge: Bridge): void {
  const exit = once(() => bridge.close().finally(() => process.exit(0)));
  process.stdin.on("end", exit).on("close", exit);
  process.stdout.on("error", exit);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, exit);
}
