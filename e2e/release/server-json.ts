import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import manifest from "../../package.json";
import { accessLevels, defaultAccess } from "../../server/generated/constants.ts";

/** The GitHub repository whose releases hold the files. */
export interface Home {
  owner: string;
  url: string;
}

export const registryName = ({ owner }: Home) => `io.github.${owner}/${manifest.name}`;

export const sha256 = (path: string) => Bun.SHA256.hash(readFileSync(path), "hex");

/** The entry for the MCP registry. Returns its path. */
export function buildServerJson(home: Home, bundle: string, folder: string): string {
  const { name, version, description } = manifest;
  const transport = { type: "stdio" };
  const packageArguments = [
    {
      name: "--project",
      description: "The folder that holds project.godot.",
      format: "filepath",
      isRequired: true,
    },
    {
      name: "--access",
      description: "The most that it may do.",
      choices: accessLevels,
      default: defaultAccess,
    },
  ].map((argument) => ({ type: "named", ...argument }));
  const download = `${home.url}/releases/download/v${version}/${basename(bundle)}`;
  const server = {
    $schema: "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json",
    name: registryName(home),
    title: "WorldKit for Godot",
    description,
    version,
    repository: { url: home.url, source: "github" },
    packages: [
      { registryType: "npm", identifier: name, version, runtimeHint: "npx", transport, packageArguments },
      { registryType: "mcpb", identifier: download, version, fileSha256: sha256(bundle), transport },
    ],
  };
  const path = join(folder, "server.json");
  writeFileSync(path, `${JSON.stringify(server, null, 2)}\n`);
  return path;
}

/** Throws unless the file fits the registry's schema, of which `schemaFile` is a copy. */
export async function validateServerJson(path: string, schemaFile: string): Promise<void> {
  const [server, schema] = await Promise.all([Bun.file(path).json(), Bun.file(schemaFile).json()]);
  if (schema.$id !== server.$schema) throw new Error(`${schemaFile} is not a copy of ${server.$schema}.`);
  const { errorMessage } = new AjvJsonSchemaValidator().getValidator(schema)(server);
  if (errorMessage) throw new Error(`${path} does not fit its schema: ${errorMessage}`);
}
