#!/usr/bin/env node
// The package's command. It starts main.ts on Bun, with flags that keep the working directory's
// .env and bunfig.toml out. A shebang cannot carry those flags on Windows.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";

const beside = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

/** The Bun that came with the package, unless optional dependencies were left out or there is none. */
function findBun() {
  const [system, file] = process.platform === "win32" ? ["windows", "bun.exe"] : [process.platform, "bun"];
  const cpu = process.arch === "arm64" ? "aarch64" : process.arch;
  try {
    return createRequire(import.meta.url).resolve(`@oven/bun-${system}-${cpu}/bin/${file}`);
  } catch {
    return undefined;
  }
}

/** Tries the next program if one cannot be started, as a build for glibc cannot on Alpine or NixOS. */
function start(/** @type {string[]} */ [bun = "", ...others]) {
  const flags = ["--no-env-file", `--config=${beside("empty-bunfig.toml")}`];
  const child = spawn(bun, [...flags, beside("main.ts"), ...process.argv.slice(2)], {
    stdio: "inherit",
    windowsHide: !isatty(2),
  });
  child.on("spawn", () => {
    for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
      // A Windows console tells the child itself, and kill() there would end it with no clean-up.
      process.on(signal, () => process.platform === "win32" || child.kill(signal));
    }
  });
  child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
  child.on("error", ({ message }) => {
    if (others.length > 0) return start(others);
    console.error(
      `worldkit-mcp: Bun could not be started (${message}).\n` +
        "Install this package with its optional dependencies, or Bun 1.5 or later from https://bun.sh.",
    );
    process.exit(2);
  });
}

const { bun: isOnBun } = process.versions;
// Bun reads these before any code runs, and leaves .env alone only under the name "node".
const readAtStart = ["bunfig.toml", ...(/node(\.exe)?$/i.test(process.argv0) ? [] : [".env"])];
const read = isOnBun ? readAtStart.filter(existsSync) : [];
if (read.length > 0) {
  console.error(
    `worldkit-mcp: Bun stands in for Node here, and has read this folder's ${read.join(" and ")}. ` +
      'To prevent that, install Node, or use the entry that "init" writes.',
  );
}
start([findBun(), isOnBun ? process.execPath : "bun"].filter((program) => program !== undefined));
