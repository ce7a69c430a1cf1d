import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache } from "../harness/debian.ts";

/** The releases that are tested, each from its makers' own package. */
const releases = {
  claude: "@anthropic-ai/claude-code@2.1.358",
  codex: "@openai/codex@0.177.4",
  gemini: "@google/gemini-cli@0.72.0",
  windowsBun: `@oven/bun-windows-x64@${Bun.version}`,
};

/** The node_modules folder in the cache that holds this program. */
export async function installed(program: keyof typeof releases): Promise<string> {
  const folder = join(cache, releases[program].replace("/", "+"));
  if (!existsSync(folder)) {
    if (!Bun.which("npm")) throw new Error(`${releases[program]} needs Node and npm. Install them.`);
    const draft = `${folder}.partial`;
    mkdirSync(draft, { recursive: true });
    writeFileSync(join(draft, "package.json"), "{}");
    // npm would refuse a package for another system.
    const force = program === "windowsBun" ? ["--force"] : [];
    await Bun.$`npm install --silent --no-audit --no-fund ${force} ${releases[program]}`.cwd(draft);
    renameSync(draft, folder);
  }
  return join(folder, "node_modules");
}
