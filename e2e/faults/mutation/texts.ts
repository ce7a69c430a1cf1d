import { readFileSync } from "node:fs";
import type { Project } from "../../harness/project.ts";

const kinds = /\.(gd|tscn|tres|gdshader|godot|csv)$/;
const leftOut = /^(\.godot|addons\/(worldkit_mcp_bridge|puppet))\//;

/** A project's text files. It is read with patterns alone, so that it owes nothing to the check. */
export class Texts {
  readonly files = new Map<string, string>();
  /** Scripts without their comments. */
  readonly code = new Map<string, string>();

  constructor(project: Project) {
    const all = [...new Bun.Glob("**").scanSync({ cwd: project.root, dot: true })].sort();
    const ignored = all.filter((path) => path.endsWith("/.gdignore")).map((path) => path.slice(0, -9));
    for (const path of all) {
      if (!kinds.test(path) || leftOut.test(path) || ignored.some((it) => path.startsWith(it))) continue;
      const text = readFileSync(project.path(path), "utf8");
      this.files.set(path, text);
      const pieces = /"""[\s\S]*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*/g;
      if (path.endsWith(".gd")) this.code.set(path, text.replace(pieces, blankComment));
    }
  }

  /** The project's own files with one of these endings. */
  own(...endings: string[]): [string, string][] {
    const isOwn = (path: string) => !path.startsWith("addons/") && endings.some((it) => path.endsWith(it));
    return [...this.files].filter(([path]) => isOwn(path));
  }

  /** The project's own scripts that match, and how often all scripts do. */
  inCode(pattern: string): { files: string[]; count: number } {
    const counts = [...this.code].map(([path, code]) => [path, count(code, pattern)] as const);
    const files = counts
      .filter(([path, times]) => times && !path.startsWith("addons/"))
      .map(([path]) => path);
    return { files, count: counts.reduce((sum, [, times]) => sum + times, 0) };
  }

  inScenes(pattern: string): string[] {
    return this.own(".tscn", ".tres")
      .filter(([, text]) => count(text, pattern) > 0)
      .map(([path]) => path);
  }
}

const blankComment = (piece: string) => (piece.startsWith("#") ? " ".repeat(piece.length) : piece);

export const count = (text: string, pattern: string) => text.match(new RegExp(pattern, "gm"))?.length ?? 0;
export const escaped = (text: string) => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
