import { randomBytes } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Subprocess } from "bun";
import { constants } from "../generated/constants.ts";

const startLimitMs = 10_000;
/** The programs with which Godot shows an error, and then waits for a click. */
const alertPrograms = ["zenity", "kdialog", "Xdialog", "xmessage"];

/** A screen in memory for one editor and its games, so that they can draw pictures. */
export class VirtualDisplay {
  /** Nobody looks at the editor, so it draws only when a picture is asked for, and stays silent. */
  readonly godotFlags = [
    ...["--display-driver", "x11", "--audio-driver", "Dummy"],
    ...["--single-window", "--disable-render-loop"],
  ];

  private constructor(
    private readonly server: Subprocess,
    readonly env: Record<string, string>,
  ) {}

  /** Undefined where there is no Xvfb, or it does not start. */
  static async start(root: string, program: string): Promise<VirtualDisplay | undefined> {
    const found = process.platform === "linux" && Bun.which(program);
    if (!found) return undefined;
    const authority = join(root, constants.display_cookie);
    writeCookie(authority);
    // With -terminate it ends when its last window has, also if this server is gone by then.
    const flags = ["-displayfd", "1", "-auth", authority, "-nolisten", "tcp", "-terminate"];
    const server = Bun.spawn([found, ...flags, "-screen", "0", "1920x1080x24"], {
      stdio: ["ignore", "pipe", "ignore"],
      detached: true,
    });
    const end = () => server.kill();
    process.once("exit", end);
    const timer = setTimeout(end, startLimitMs);
    const number = await firstLine(server.stdout);
    clearTimeout(timer);
    process.off("exit", end);
    server.unref();
    if (!/^\d+$/.test(number)) return void end();
    // Without a name of its own, a game would find the person's Wayland desktop.
    return new VirtualDisplay(server, {
      DISPLAY: `:${number}`,
      XAUTHORITY: authority,
      WAYLAND_DISPLAY: "none",
    });
  }

  /** Whether Godot has found that it cannot draw here, and waits for a click that will never come. */
  showsAlertOf(pid: number): boolean {
    try {
      const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
      return children.some((id) => alertPrograms.includes(readFileSync(`/proc/${id}/comm`, "utf8").trim()));
    } catch {
      return false; // One of them has just ended.
    }
  }

  end(): void {
    this.server.kill();
  }
}

/** Xvfb writes the line break on its own, and gives up if nobody reads any more. */
async function firstLine(stream: ReadableStream<Uint8Array>): Promise<string> {
  let text = "";
  for await (const bytes of stream) {
    text += Buffer.from(bytes).toString();
    if (text.includes("\n")) break;
  }
  return text.trim();
}

/** An Xauthority file for any display. Without one, every user of the machine could type into the editor. */
function writeCookie(path: string): void {
  const anyFamily = Buffer.from([0xff, 0xff]);
  const [anyAddress, anyDisplay] = ["", ""];
  const fields = [anyAddress, anyDisplay, "MIT-MAGIC-COOKIE-1", randomBytes(16)].map((field) =>
    Buffer.concat([Buffer.from([0, field.length]), Buffer.from(field)]),
  );
  rmSync(path, { force: true });
  writeFileSync(path, Buffer.concat([anyFamily, ...fields]), { mode: 0o600, flag: "wx" });
}
