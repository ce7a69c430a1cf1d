import { parseArgs } from "node:util";
import type { Finding } from "../common/finding.ts";
import { UsageError } from "../common/usage-error.ts";
import { type Config, configFlags, readConfig } from "../config/config.ts";
import { checkClientEntries } from "../diagnosis/client-entries.ts";
import { version } from "../generated/constants.ts";
import { requireProject } from "../project/locate.ts";
import { announcedServers } from "../project/records.ts";
import { namedProject } from "./project-argument.ts";
import { withCaller } from "./with-caller.ts";

interface Report {
  facts: Record<string, string>;
  diagnosis: Finding[];
}

const options = { ...configFlags, json: { type: "boolean" } } as const;

/** Connects as a server would, so it reports what `worldkit_status` tells the model. */
export async function run(argv: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args: argv, options, allowPositionals: true });
  const project = locate(namedProject(positionals, values.project));
  const report =
    typeof project === "string"
      ? await examine(project, readConfig({ ...values, project, tools: "all" }, process.env))
      : { facts: {}, diagnosis: [project] };
  const ok = report.diagnosis.length === 0;
  console.log(values.json ? JSON.stringify({ ok, ...report }) : asText(report));
  process.exitCode = ok ? 0 : 1;
}

function locate(named?: string): string | Finding {
  try {
    return requireProject(named);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return { cause: "no_project", message: error.message };
  }
}

async function examine(root: string, config: Config): Promise<Report> {
  const servers = announcedServers(root);
  // If this project's own server holds the chosen port, that is no fault, so doctor takes a free one.
  const port = servers.some(({ url }) => url.endsWith(`:${config.port}`)) ? 0 : config.port;
  const { result } = await withCaller({ ...config, port }, "worldkit-mcp doctor", (caller) =>
    caller.call("worldkit_status"),
  );
  const { connected, busy, godot_version, addon_version, access, diagnosis = [] } = result.data;
  const entries = checkClientEntries(root);
  const editor = busy ? result.message : `Godot ${godot_version}, addon ${addon_version}, access ${access}`;
  return {
    facts: {
      project: root,
      server: `${version} on Bun ${Bun.version}; ${servers.length} running for this project`,
      editor: connected ? editor : "not connected",
      clients: entries.working.join(", ") || 'none set up by "worldkit-mcp init --client NAME"',
    },
    diagnosis: [...(diagnosis as Finding[]), ...entries.findings],
  };
}

function asText({ facts, diagnosis }: Report): string {
  const table = Object.entries(facts).map(([name, fact]) => `${`${name}:`.padEnd(9)}${fact}`);
  const findings = diagnosis.map(({ cause, message }) => `[${cause}] ${message}`);
  return [table.join("\n"), findings.join("\n") || "All is well."].filter(Boolean).join("\n\n");
}
