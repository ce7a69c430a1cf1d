import { repository } from "../harness/project.ts";

const checks = [
  ["x", "biome", "check", "--error-on-warnings"],
  ["x", "tsc"],
  ["codegen/main.ts", "--check"],
  ["e2e/scripts/check-gdscript.ts"],
];

// Side by side, each printing all its output at its end.
const passed = await Promise.all(
  checks.map(async (args) => {
    const { stdout, stderr, exitCode } = await Bun.$`${process.execPath} ${args}`
      .cwd(repository)
      .nothrow()
      .quiet();
    process.stdout.write(`bun ${args.join(" ")}\n${stdout}${stderr}`);
    return exitCode === 0;
  }),
);
process.exitCode = passed.includes(false) ? 1 : 0;
