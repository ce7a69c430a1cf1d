import type { ClientDefinition } from "../../schema/clients.ts";
import { didYouMean } from "../common/suggest.ts";
import { UsageError } from "../common/usage-error.ts";
import { clientDefinitions } from "../generated/constants.ts";
import { pathsOf, type System, userFolder } from "../project/system.ts";
import type { Format } from "./formats/format.ts";
import { jsonc } from "./formats/jsonc.ts";
import { toml } from "./formats/toml.ts";
import { yaml } from "./formats/yaml.ts";

export interface Client extends Omit<ClientDefinition, "format" | "file"> {
  format: Format;
  /** A path in the project, or for a client that has no such file, the parts of the user's own. */
  file: string | ((system: System) => string[]);
}

const formats = { json: jsonc, toml, yaml };

/** Where each system has the configs that serve all projects, given the file's name. */
const userFiles: Record<string, (name: string) => Partial<Client>> = {
  "claude-desktop": (name) => ({
    file: (system) => [userFolder("config", system), "Claude", name],
  }),
  windsurf: (name) => ({
    file: ({ home }) => [home, ".codeium", "windsurf", name],
  }),
  hermes: (name) => ({
    file: ({ env, home }) => [...(env.HERMES_HOME ? [env.HERMES_HOME] : [home, ".hermes"]), name],
  }),
};

export const clients: Client[] = clientDefinitions.map((client) => ({
  ...client,
  format: formats[client.format],
  ...userFiles[client.name]?.(client.file),
}));

export const clientNames = clients.map(({ name }) => name);

/** Each of `lists` holds names with commas between them. */
export function clientsNamed(lists: string[]): Client[] {
  const names = new Set(lists.flatMap((list) => list.split(",")).map((name) => name.trim().toLowerCase()));
  return [...names].map((name) => {
    const client = clients.find((known) => known.name === name);
    if (client) return client;
    throw new UsageError(
      `--client: "${name}" is not one of ${clientNames.join(", ")}.${didYouMean(name, clientNames)} ` +
        'For any other client, "worldkit-mcp init --print" shows the entry.',
    );
  });
}

export const configPath = ({ file }: Client, root: string, system: System) =>
  pathsOf(system).join(...(typeof file === "string" ? [root, file] : file(system)));
