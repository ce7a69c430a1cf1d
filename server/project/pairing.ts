import { randomBytes } from "node:crypto";
import {
  chmodSync,
  existsSync,
  linkSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { constants } from "../generated/constants.ts";
import { tokenFile } from "../generated/frames.ts";

const ownerOnly = 0o600;

/** One running server's entry in the project's `.godot/` folder, through which the addon finds it. */
export class Pairing {
  readonly #tokenPath: string;
  readonly #announcementPath: string;

  constructor(
    private readonly root: string,
    private readonly url: string,
    private readonly variableToken?: string,
  ) {
    this.#tokenPath = join(root, constants.token_file);
    this.#announcementPath = join(root, constants.servers_folder, `${new URL(url).port}.json`);
  }

  /** Read anew each time: people delete `.godot/`, and another server may then write the token. */
  secret(): string {
    if (this.variableToken) return this.variableToken;
    if (!existsSync(this.#tokenPath)) this.#createToken();
    try {
      return tokenFile().parse(JSON.parse(readFileSync(this.#tokenPath, "utf8"))).token;
    } catch {
      throw new Error(`${this.#tokenPath} cannot be read. Delete it, and a new one is made.`);
    }
  }

  /** Safe to repeat; writes only what is missing. */
  announce(): void {
    // A project that was moved or deleted must not come back as a bare .godot/ folder.
    if (!existsSync(this.root)) return;
    this.secret();
    const secret = this.variableToken ? "variable" : "file";
    const content = { version: constants.pairing_version, url: this.url, pid: process.pid, secret };
    const path = this.#announcementPath;
    if (existsSync(path) && readFileSync(path, "utf8") === JSON.stringify(content)) return;
    renameSync(writeTemporaryFile(path, content), path);
  }

  withdraw(): void {
    try {
      rmSync(this.#announcementPath, { force: true });
    } catch {
      // The folder cannot be written, so nothing was announced in it.
    }
  }

  #createToken(): void {
    const content = { version: constants.pairing_version, token: randomBytes(32).toString("hex") };
    const draft = writeTemporaryFile(this.#tokenPath, content);
    try {
      // Linking fails if another server was first, where renaming would replace its token.
      linkSync(draft, this.#tokenPath);
    } catch {
      // Some file systems have no hard links.
      if (!existsSync(this.#tokenPath)) renameSync(draft, this.#tokenPath);
    }
    rmSync(draft, { force: true });
  }
}

function writeTemporaryFile(path: string, content: object): string {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, JSON.stringify(content), { mode: ownerOnly });
  chmodSync(draft, ownerOnly);
  return draft;
}
