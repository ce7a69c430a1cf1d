import { posix } from "node:path";

/**
 * The groups of folders that import each other, directly or by way of others. Each group is sorted.
 * `imports` maps a file to the files that it imports, with forward slashes. `folderOf` says which
 * folder a file counts for, by default the one that holds it.
 */
export function folderCycles(
  imports: ReadonlyMap<string, readonly string[]>,
  folderOf: (file: string) => string = posix.dirname,
): string[][] {
  const reached = new Map<string, Set<string>>();
  for (const [file, imported] of imports) {
    const folder = folderOf(file);
    reached.set(folder, new Set([...(reached.get(folder) ?? []), ...imported.map((it) => folderOf(it))]));
  }
  // A loop over a Set also visits what is added meanwhile, so this follows imports to any depth.
  for (const targets of reached.values()) {
    for (const target of targets) for (const next of reached.get(target) ?? []) targets.add(next);
  }
  const folders = [...reached.keys()].sort();
  const reaches = (from: string, to: string) => reached.get(from)?.has(to);
  return folders
    .map((folder) => folders.filter((other) => reaches(folder, other) && reaches(other, folder)))
    .filter((group, index) => group.length > 1 && group[0] === folders[index]);
}
