import { afterAll, expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { tempFolder } from "../harness/cleanup.ts";
import { installRelease, release } from "../harness/godot.ts";

const name = `Godot_v${release}_linux.x86_64`;
const archive = zipSync({ [name]: Buffer.from("#!/bin/sh\necho unpacked\n") });
const sums = (bytes) => `${createHash("sha512").update(bytes).digest("hex")}  ${name}.zip\n`;
const mirror = Bun.serve({
  hostname: "127.0.0.1",
  port: 0,
  routes: {
    "/good/SHA512-SUMS.txt": new Response(sums(archive)),
    "/bad/SHA512-SUMS.txt": new Response(sums("other")),
    [`/:kind/${name}.zip`]: () => new Response(archive),
  },
});

afterAll(() => mirror.stop(true));

test("a release is unpacked only if its checksum matches", async () => {
  const folder = join(tempFolder(), "godot");
  await expect(installRelease(folder, `${mirror.url}bad`, "linux-x64")).rejects.toThrow("checksum");
  expect(existsSync(folder)).toBe(false);
  const program = await installRelease(folder, `${mirror.url}good`, "linux-x64");
  expect(await Bun.$`${program}`.text()).toBe("unpacked\n");
});
