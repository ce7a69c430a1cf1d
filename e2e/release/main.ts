import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { $ } from "bun";
import { repository } from "../harness/project.ts";
import { buildAddonZip } from "./addon-zip.ts";
import { buildBundle } from "./bundle.ts";
import { buildExecutable, hostTarget, targets } from "./executables.ts";
import { buildServerJson, sha256, validateServerJson } from "./server-json.ts";
import { buildTarball } from "./tarball.ts";
import { tryBundle, tryCommand, tryTarball } from "./try-out.ts";

// Builds all that a release holds into dist/, and publishes nothing. See docs/releasing.md.
const options = { repository: { type: "string" }, "server-schema": { type: "string" } } as const;
const { values: flags } = parseArgs({ options });
const named = flags.repository ?? process.env.GITHUB_REPOSITORY;
const [place, owner] = /^([\w-]+)\/[\w.-]+$/.exec(named ?? "OWNER/worldkit-mcp") ?? [];
if (!owner) {
  console.error(`--repository is "${named}". Give the GitHub repository as OWNER/NAME.`);
  process.exit(2);
}
const home = { owner, url: `https://github.com/${place}` };

await $`${process.execPath} codegen/main.ts --check`.cwd(repository);
const folder = join(repository, "dist");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);

const files: string[] = [];
function built(path: string): string {
  files.push(path);
  console.log(`Built ${basename(path)}, ${(statSync(path).size / 1e6).toFixed(1)} MB.`);
  return path;
}

const tarball = built(await buildTarball(home, folder));
const addonZip = built(buildAddonZip(folder));
for (const target of targets) built(await buildExecutable(target, folder));
const bundle = built(await buildBundle(home, folder));
const serverJson = built(buildServerJson(home, bundle, folder));

if (flags["server-schema"]) {
  await validateServerJson(serverJson, flags["server-schema"]);
  console.log("server.json fits the registry's schema.");
} else console.log("server.json was not validated. Give --server-schema a copy of the schema that it names.");

if (hostTarget?.platform === "linux" && hostTarget.cpu === "x64") {
  await tryTarball(tarball);
  await tryCommand(join(folder, hostTarget.file));
  await tryBundle(bundle, addonZip);
  console.log(`The loop ran from the tarball, ${hostTarget.file}, and the bundle with the addon's zip.`);
} else console.log("Nothing was run, since that needs Linux on x86-64.");

// Last, so that a build that failed has none.
writeFileSync(
  join(folder, "SHA256SUMS"),
  files.map((path) => `${sha256(path)}  ${basename(path)}\n`).join(""),
);
console.log(`The release is in ${folder}, with its checksums in SHA256SUMS.`);
if (!named) console.log("Do not publish this build: without --repository, it names its owner as OWNER.");
process.exit(0);
