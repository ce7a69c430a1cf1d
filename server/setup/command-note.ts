import { join } from "node:path";
import type { Flags } from "../config/config.ts";
import { constants } from "../generated/constants.ts";
import { commandFile } from "../generated/frames.ts";
import { canonicalRoot } from "../project/canonical-root.ts";
import { readJson, replaceFile } from "./disk.ts";
import { flagsOf, serverCommand } from "./server-command.ts";

/** Leaves the server's command where the dock finds it. Flags of an earlier run stay, as in an entry. */
export function noteCommand(root: string, flags: Flags): void {
  const path = join(root, constants.command_file);
  const head = { version: constants.pairing_version, root: canonicalRoot(root) };
  const earlier = readJson(path, commandFile());
  const kept = earlier?.root === head.root ? flagsOf(earlier) : {};
  replaceFile(path, JSON.stringify({ ...head, ...serverCommand(root, { ...kept, ...flags }) }));
}
