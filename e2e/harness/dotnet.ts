import { existsSync } from "node:fs";
import { join } from "node:path";
import { cache } from "./debian.ts";

const hasSdk = (program: string) =>
  existsSync(program) && Bun.spawnSync([program, "--list-sdks"]).stdout.length > 0;

/** The path of a dotnet with an SDK: from PATH or the cache, or else installed from conda-forge. */
export function dotnet(): string {
  const prefix = join(cache, "dotnet");
  const cached = join(prefix, "lib/dotnet/dotnet");
  const found = [Bun.which("dotnet") ?? "", cached].find(hasSdk);
  if (found) return found;
  const installer = ["micromamba", "mamba", "conda"].find((name) => Bun.which(name));
  const source = ["--override-channels", "-c", "conda-forge", "dotnet-sdk"];
  if (installer) Bun.spawnSync([installer, "create", "-qy", "-p", prefix, ...source], { stderr: "inherit" });
  if (hasSdk(cached)) return cached;
  throw new Error(
    "The C# tests need the .NET SDK 8 or later. Put its dotnet on PATH " +
      "(https://dotnet.microsoft.com/download), or install micromamba, which then fetches it.",
  );
}
