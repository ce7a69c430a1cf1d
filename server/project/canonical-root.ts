/**
 * The one spelling of a resolved project root that enters the proofs; the addon's pairing.gd
 * must give the same. Windows and WSL name one folder differently, and drive paths ignore case.
 */
export function canonicalRoot(path: string): string {
  const slashed = path.replaceAll("\\", "/").replace(/\/+$/, "");
  const inLinux = slashed.replace(/^\/\/wsl(?:\$|\.localhost)\/[^/]+/i, "");
  const onDrive = inLinux.replace(/^\/mnt\/([a-z])(?=\/|$)/, "$1:");
  return /^[a-z]:/i.test(onDrive) ? onDrive.toLowerCase() : onDrive;
}

export const isSameRoot = (one: string, other: string) => canonicalRoot(one) === canonicalRoot(other);
