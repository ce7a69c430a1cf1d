import { lstatSync, readFileSync, rmSync, utimesSync } from "node:fs";
import type { Project } from "./project.ts";
import type { Workbench } from "./workbench.ts";

/** Notes how a workbench is. The function that it gives takes back all that tests have done since. */
export async function prepareReset({ project, editor, assistant }: Workbench): Promise<() => Promise<void>> {
  await editor.run("await puppet.reset.remember()");
  const paths = new Set(listing(project));
  const files = [...paths].filter((path) => lstatSync(project.path(path)).isFile());
  const contents = new Map(files.map((path) => [path, readFileSync(project.path(path))]));
  const started = lstatSync(project.path("project.godot")).mtime;

  return async () => {
    editor.thaw();
    const added = listing(project).filter((path) => !paths.has(path));
    const changed = [...contents].filter(
      ([path, bytes]) => !project.has(path) || !bytes.equals(readFileSync(project.path(path))),
    );
    await editor.run(`await puppet.reset.close_all(${JSON.stringify(added.map((path) => `res://${path}`))})`);
    for (const path of added) rmSync(project.path(path), { recursive: true, force: true });
    project.write(Object.fromEntries(changed));
    // Godot asks the person about a project.godot that is newer than its own last save.
    utimesSync(project.path("project.godot"), started, started);
    await assistant.connected();
    const { breakpoints } = await assistant.ok<{ breakpoints: object[] }>("godot_debug");
    for (const point of breakpoints)
      await assistant.ok("godot_debug", { action: "clear_breakpoint", ...point });
    await assistant.ok("godot_import_files");
    await editor.run("await puppet.reset.restore()");
  };
}

function listing({ root }: Project): string[] {
  const paths = new Bun.Glob("**").scanSync({ cwd: root, dot: true, onlyFiles: false });
  return [...paths].filter((path) => !/^(\.godot|addons\/worldkit_mcp_bridge)\b/.test(path));
}
