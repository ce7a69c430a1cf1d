import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants } from "../../server/generated/constants.ts";
import { installAddon } from "../../server/setup/addon-files.ts";
import { enablePlugin } from "../../server/setup/project-file.ts";
import { watchLog } from "./addon-errors.ts";
import { projectFolder } from "./cleanup.ts";

export const repository = join(import.meta.dir, "../..");
export const fixtures = join(import.meta.dir, "../fixtures");

export type Files = Record<string, string | Uint8Array>;

/** A project.godot with the puppet enabled; `extra` adds sections. */
export const projectFile = (extra = "") => `config_version=5

[application]

config/name="Test"
config/features=PackedStringArray("4.6")

[editor_plugins]

enabled=PackedStringArray("res://addons/puppet/plugin.cfg")

[rendering]

renderer/rendering_method="gl_compatibility"
${extra}`;

/** A disposable Godot project. Paths may start with res://. */
export class Project {
  constructor(readonly root = projectFolder()) {}

  /** With the puppet, and with the addon unless `addon` is false. */
  static create(files: Files = {}, { addon = true, root = projectFolder() } = {}): Project {
    const project = new Project(root);
    project.write({ "project.godot": projectFile(), ...files });
    cpSync(join(fixtures, "puppet"), project.path("addons/puppet"), { recursive: true });
    watchLog(project.path(constants.launch_log));
    if (addon) {
      installAddon(root);
      enablePlugin(root);
    }
    return project;
  }

  path(file: string): string {
    return join(this.root, file.replace("res://", ""));
  }

  write(files: Files): void {
    for (const [file, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(file)), { recursive: true });
      writeFileSync(this.path(file), content);
    }
  }

  read(file: string): string {
    return readFileSync(this.path(file), "utf8");
  }

  has(file: string): boolean {
    return existsSync(this.path(file));
  }
}
