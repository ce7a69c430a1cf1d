import { Bridge } from "../bridge/bridge.ts";
import { Caller } from "../calls/caller.ts";
import type { Config } from "../config/config.ts";
import { requireProject } from "../project/locate.ts";

/**
 * Runs a command's calls. With `config.launch`, an editor is started if none is open, and
 * has ended on return. With no editor to be had, each call answers with the cause.
 */
export async function withCaller<T>(
  config: Config,
  clientName: string,
  work: (caller: Caller, bridge: Bridge) => Promise<T>,
): Promise<T> {
  const root = config.projectRoot ?? requireProject();
  const bridge = new Bridge(config);
  process.on("exit", () => bridge.stop());
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(130));
  bridge.nameClient(clientName);
  bridge.start(root);
  try {
    await bridge.launch();
    return await work(new Caller(config, bridge), bridge);
  } finally {
    await bridge.close();
  }
}
