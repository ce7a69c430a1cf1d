import { existsSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** Where the tests keep the programs that they install. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "worldkit-mcp");

export const hasDebianPackages = () =>
  existsSync("/usr/share/keyrings/debian-archive-keyring.gpg") && Bun.which("apt-get") !== null;

/** The folder in the cache into which these packages of Debian 13 are unpacked, with all their libraries. */
export async function unpacked(...packages: string[]): Promise<string> {
  const folder = join(cache, packages.join("+"));
  if (existsSync(folder)) return folder;
  if (!hasDebianPackages())
    throw new Error(`Debian's ${packages.join(", ")} can be unpacked only on Debian.`);
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  await Bun.$`bash ${join(import.meta.dir, "unpack-debian.sh")} ${draft} trixie ${packages}`;
  renameSync(draft, folder);
  return folder;
}

/** The command for a program: from PATH, or else from its Debian package, with that package's libraries. */
export async function debianProgram(name: string, debianPackage: string): Promise<string[]> {
  const onPath = Bun.which(name);
  if (onPath) return [onPath];
  if (!hasDebianPackages()) throw new Error(`${name} is missing. Install ${debianPackage}.`);
  const root = await unpacked(debianPackage);
  const find = (pattern: string) => join(root, [...new Bun.Glob(pattern).scanSync(root)][0] ?? pattern);
  const loader = find("usr/lib/*/ld-linux*.so.*");
  return [loader, "--library-path", join(loader, ".."), find(`usr/*bin/${name}`)];
}
