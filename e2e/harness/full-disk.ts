import type { Subprocess } from "bun";

// A limit on the size of a process's files cuts its writes short as a full disk does, and needs no rights.

/** Goes before a command, which would otherwise be killed at the limit. Each `Editor` is started with it. */
export const survivingFullDisk =
  process.platform === "linux" ? ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh"] : [];

/**
 * During `work`, no file that the editor writes can grow beyond `bytes`. That holds for its log too, and a
 * game that starts meanwhile keeps the limit. Give a multiple of 512, as a disk has. Needs Linux.
 */
export async function withFullDisk<T>(
  editor: { process: Subprocess },
  work: () => Promise<T>,
  bytes = 0,
): Promise<T> {
  const limit = (size: number | string) => Bun.$`prlimit --pid=${editor.process.pid} --fsize=${size}:`;
  await limit(bytes);
  try {
    return await work();
  } finally {
    await limit("unlimited");
  }
}
