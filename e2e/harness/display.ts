import { atExit } from "./cleanup.ts";

let display: Promise<string> | undefined;

/** The DISPLAY of this run's own Xvfb, which is installed if it is missing. */
export function virtualDisplay(): Promise<string> {
  display ??= start();
  return display;
}

export async function ensureXvfb(): Promise<void> {
  if (process.platform !== "linux" || Bun.which("Xvfb")) return;
  if (!Bun.which("apt-get")) throw new Error("The windowed tests need Xvfb. Install it.");
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo"];
  await Bun.$`${asRoot} apt-get -qq update`;
  await Bun.$`${asRoot} env DEBIAN_FRONTEND=noninteractive apt-get -qq install -y xvfb`.quiet();
}

async function start(): Promise<string> {
  await ensureXvfb();
  const command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-nolisten", "tcp", "-noreset"];
  const server = Bun.spawn(command, { stdout: "pipe", stderr: "ignore" });
  atExit(() => server.kill());
  server.exited.then(() => {
    display = undefined;
  });
  server.unref();
  const { value } = await server.stdout.getReader().read();
  if (!value) throw new Error("Xvfb did not start.");
  return `:${new TextDecoder().decode(value).trim()}`;
}
