import { join } from "node:path";
import { repository } from "../harness/project.ts";
import { caselessFolder } from "../platforms/caseless-disk.ts";
import { installed } from "../platforms/npm-programs.ts";
import { installedWine } from "../platforms/wine.ts";

// Takes the names of some parts, by default all. Each installs first, so that no test has to wait for that.

const test = [process.execPath, join(import.meta.dir, "test.ts")];
const fileTests = ["write-file", "scripts", "scene-files", "named-scene", "move-delete", "intake"];
/** These tests need links, read-only files or a watcher, which the exFAT image lacks. `bun run test` has them. */
const beyondExfat = [
  "what would do harm is refused, and nothing is written",
  "refuses other files, paths that leave the project and oversized text",
  "a save that fails says so",
  "leaves nothing after a failure, a dry run or a save that would be refused",
  "godot_move_file is all or nothing",
  "a server that hears nothing looks",
];

function run(command: string[], env = {}): boolean {
  return Bun.spawnSync(command, {
    cwd: repository,
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
  }).success;
}

const parts: Record<string, () => Promise<boolean>> = {
  async disk() {
    const files = ["e2e/platforms/letter-case.test.ts", ...fileTests.map((it) => `e2e/tests/${it}.test.ts`)];
    console.log(`Left out on this disk:\n  ${beyondExfat.join("\n  ")}`);
    const others = `^(?!.*(${beyondExfat.join("|")}))`;
    return run([...test, ...files, "-t", others], { TEST_PROJECTS_FOLDER: await caselessFolder() });
  },

  async wine() {
    if (process.getuid?.() !== 0) throw new Error("Wine runs in a chroot, which needs root.");
    const wine = await installedWine();
    await installed("windowsBun");
    return run(["bash", "e2e/platforms/with-drive.sh", wine, ...test, "e2e/platforms/wine.test.ts"]);
  },

  async clients() {
    for (const client of ["claude", "codex", "gemini"] as const) await installed(client);
    return run([...test, "e2e/platforms/clients.test.ts"]);
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const outcomes: string[] = [];
for (const name of names) {
  try {
    const part = parts[name];
    if (!part) throw new Error(`The parts are ${Object.keys(parts).join(", ")}.`);
    outcomes.push(`${name}: ${(await part()) ? "passed" : "FAILED"}`);
  } catch (error) {
    const { message, stderr = "" } = error as Error & { stderr?: Buffer };
    outcomes.push(`${name}: COULD NOT RUN. ${message} ${stderr}`.trim());
  }
}
console.log(`\n${outcomes.join("\n")}`);
process.exit(outcomes.every((outcome) => outcome.endsWith(": passed")) ? 0 : 1);
