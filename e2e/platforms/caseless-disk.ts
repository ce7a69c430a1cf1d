import { existsSync, mkdirSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { atExit, tempFolder } from "../harness/cleanup.ts";
import { debianProgram } from "../harness/debian.ts";

const diskBytes = 4 * 2 ** 30;

/**
 * An empty folder on a disk that ignores case and keeps it, as those of Windows and macOS do. Linux gets an
 * exFAT image: its NTFS driver can ignore case too, but then lists every name in lower case.
 */
export async function caselessFolder(): Promise<string> {
  const folder = tempFolder();
  if (existsSync(folder.replace("worldkit-", "WORLDKIT-"))) return folder;
  if (process.getuid?.() !== 0 || !existsSync("/dev/fuse")) {
    throw new Error("Mounting a disk that ignores case needs root and /dev/fuse.");
  }
  const [image, mounted] = [join(folder, "image"), join(folder, "disk")];
  writeFileSync(image, "");
  truncateSync(image, diskBytes);
  mkdirSync(mounted);
  await $`${await debianProgram("mkfs.exfat", "exfatprogs")} ${image}`.quiet();
  const mount = await debianProgram("mount.exfat-fuse", "exfat-fuse");
  const device = (await $`losetup --find --show ${image}`.text()).trim();
  try {
    await $`${mount} ${device} ${mounted}`.quiet();
    atExit(() => Bun.spawnSync(["umount", "--lazy", mounted]));
  } finally {
    // Takes effect once the disk is unmounted.
    await $`losetup --detach ${device}`;
  }
  return mounted;
}
