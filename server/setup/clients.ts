import type { ClientDefinition } from "../../schema/clients.ts";
import { didYouMean } from "../common/suggest.ts";
import { UsageError } from "../common/usage-error.ts";
import { clientDefinitions } from "../generated/constants.ts";
import { pathsIn, pathsOf, type System, userFolder } from "../project/system.ts";
import type { Format } from "./formats/format.ts";
import { jsonc } from "./formats/jsonc.ts";
import { toml } from "./formats/toml.ts";
import { yaml } from "./formats/yaml.ts";

export interface Client extends Omit<ClientDefinition, "format" | "file"> {
  format: Format;
  /** A path in the project, or for a client that has no such file, the parts of the user's own. */
  file: string | ((system: System) => string[]);
  /** The user's file in other editions of the client, by its parts. */
  otherFiles?: (system: System) => string[][];
}

const formats = { json: jsonc, toml, yaml };

/** Where each system has the configs that serve all projects, given the file's name. */
const userFiles: Record<string, (name: string) => Partial<Client>> = {
  "claude-desktop": (name) => ({
    file: (system) => [userFolder("config", system), "Claude", name],
    // Windows gives a packaged program an AppData of its own.
    otherFiles: (system) =>
      pathsIn(pathsOf(system).join(userFolder("data", system), "Packages"), /^Claude_/, system).map(
        (folder) => [folder, "LocalCache/Roaming/Claude", name],
      ),
  }),
  windsurf: (name) => ({
    file: ({ home }) => [home, ".codeium", "windsurf", name],
    otherFiles: (system) => {
      const settings = userFolder(
        "config",
        system.platform === "darwin" ? { ...system, platform: "linux" } : system,
      );
      return [[settings, "devin", name]];
    },
  }),
  hermes: (name) => ({
    file: ({ env, home }) => [...(env.HERMES_HOME ? [env.HERMES_HOME] : [home, ".hermes"]), name],
    otherFiles: (system) =>
      system.platform === "win32" && !system.env.HERMES_HOME
        ? [[userFolder("data", system), "hermes", name]]
        : [],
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

/** The config of each edition of the client whose folder is in use, or else the usual one. */
export function configPaths({ file, otherFiles }: Client, root: string, system: System): string[] {
  const { join, dirname } = pathsOf(system);
  const usual = join(...(typeof file === "string" ? [root, file] : file(system)));
  const others = (otherFiles?.(system) ?? []).map((parts) => join(...parts));
  const inUse = [usual, ...others].filter((path) => pathsIn(dirname(path), /./, system).length > 0);
  return inUse.length > 0 ? inUse : [usual];
}
