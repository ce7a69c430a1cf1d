import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Finding } from "../common/finding.ts";
import { isSameRoot } from "../project/canonical-root.ts";
import { ClientConfig } from "../setup/client-config.ts";
import { clients } from "../setup/clients.ts";
import { flagsOf } from "../setup/server-command.ts";

/** The clients that have an entry for the project, and the entries that cannot start a server for it. */
export function checkClientEntries(root: string): { working: string[]; findings: Finding[] } {
  const working: string[] = [];
  const findings: Finding[] = [];
  for (const client of clients) {
    try {
      const configs = ClientConfig.serving(client, root);
      for (const config of configs) checkEntry(config, root);
      if (configs.length > 0) working.push(client.name);
    } catch (error) {
      findings.push({ cause: "client_config", message: (error as Error).message });
    }
  }
  return { working, findings };
}

function checkEntry({ client, entry = {}, path }: ClientConfig, root: string): void {
  const fix = `Run "worldkit-mcp init --client ${client.name}".`;
  const { project = root } = flagsOf(entry);
  if (isAbsolute(project) && !isSameRoot(project, root))
    throw new Error(`${path} names another project, ${project}. ${fix}`);
  const words = [entry.command, entry.args].flat().map(String);
  const missing = words.find((word) => isAbsolute(word) && !existsSync(word));
  if (missing) throw new Error(`${path} starts the server with ${missing}, which is gone. ${fix}`);
}
