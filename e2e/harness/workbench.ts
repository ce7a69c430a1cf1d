import assert from "node:assert/strict";
import type { Envelope } from "../../server/generated/frames.ts";
import { assertNoAddonErrors } from "./addon-errors.ts";
import { Assistant, type AssistantOptions } from "./assistant.ts";
import { editorState, type Step } from "./editing.ts";
import { Editor, type EditorOptions } from "./editor.ts";
import { type Files, Project } from "./project.ts";

type Arguments = Record<string, unknown>;

/** A project, its editor and a connected assistant. Most tests take one from shared-workbench.ts. */
export class Workbench {
  #fileSets = 0;

  private constructor(
    readonly project: Project,
    readonly editor: Editor,
    readonly assistant: Assistant,
  ) {}

  static async start(
    files: Files | Project = {},
    editor: EditorOptions = {},
    assistant: AssistantOptions = {},
  ): Promise<Workbench> {
    const project = files instanceof Project ? files : Project.create(files);
    const started = await Editor.start(project, editor);
    // A name of its own: of two alike, whichever reconnects second would get a number.
    const options = { name: "test-client", ...assistant };
    return new Workbench(project, started, await Assistant.connect(project, options));
  }

  /** Fails if the addon logged a script error. */
  async stop(): Promise<void> {
    await this.assistant.close();
    await this.editor.stop();
    assertNoAddonErrors();
  }

  /** Writes files as an assistant's own tools would, and has the editor take them in. */
  async add(files: Files): Promise<void> {
    this.project.write(files);
    const paths = Object.keys(files).map((file) => file.replace(/^(res:\/\/)?/, "res://"));
    await this.assistant.ok("godot_import_files", { paths });
  }

  /** Opens a new scene alone, and lets the assistant learn its token. Returns its res:// path. */
  async open(sceneText: string): Promise<string> {
    const path = await this.editor.openFresh(sceneText);
    await this.assistant.ok("worldkit_selected_nodes");
    return path;
  }

  /** As `open`, for a scene file that exists. */
  async openAlone(path: string): Promise<void> {
    await this.editor.run(`await open_alone("${path}")`);
    await this.assistant.ok("worldkit_selected_nodes");
  }

  /**
   * Writes a set of files under names that the editor has never loaded, and opens the set's
   * "main.tscn". In their text, "res://@name" stands for `path(name)`.
   */
  async openFiles(files: Record<string, string>): Promise<void> {
    this.#fileSets++;
    for (const [name, text] of Object.entries(files)) {
      this.project.write({ [this.path(name)]: text.replaceAll("res://@", this.path("")) });
    }
    await this.editor.run(`
      for path in ${JSON.stringify(Object.keys(files).map((name) => this.path(name)))}:
        EditorInterface.get_resource_filesystem().update_file(path)`);
    await this.openAlone(this.path("main.tscn"));
  }

  /** The res:// path of a file that was last given to `openFiles`. */
  path(name: string): string {
    return `res://set${this.#fileSets}_${name}`;
  }

  /** The text of that file. */
  read(name: string): string {
    return this.project.read(this.path(name));
  }

  /** Saves the scene as the person would, and opens it anew from its file. Gives the saved text. */
  async reopen(): Promise<string> {
    const text = await this.editor.save();
    await this.openAlone(await this.editor.run("return root.scene_file_path"));
    return text;
  }

  /** The data of a call that must succeed, with its warnings as one text. */
  async ok(tool: string, args: Arguments = {}): Promise<Arguments> {
    const { ok, code, message, data, warnings = [] } = await this.assistant.call(tool, args);
    assert(ok, `${tool} failed with ${code}: ${message}`);
    return { ...data, warnings: warnings.join("\n") };
  }

  getNode(node_path: string, args: Arguments = {}) {
    return this.assistant.ok("godot_get_node", { node_path, ...args });
  }

  set(node_path: string, property: string, value: unknown) {
    return this.ok("godot_set_property", { node_path, property, value });
  }

  batch(...steps: Step[]) {
    return this.assistant.ok("godot_batch", { steps });
  }

  /** The envelope of a call that must fail with this code, and with these words in its message. */
  async refuses(tool: string, args: Arguments, code: string, words = ""): Promise<Envelope> {
    const reply = await this.assistant.call(tool, args);
    assert(
      reply.code === code && reply.message.includes(words),
      `${tool} ${JSON.stringify(args).slice(0, 500)} gave ${reply.code}: ${reply.message}\nWanted ${code}: ${words}`,
    );
    return reply;
  }

  /** As `refuses`, and the scene must save to the same text, with the same history, as before. */
  async refusesEdit(tool: string, args: Arguments, code: string, words: string): Promise<void> {
    // A file that the scene uses may get its uid in between, and the next save has that too.
    const saved = async () => (await this.editor.save()).replace(/ uid="[^"]*"(?= path=)/g, "");
    const state = async () => [await saved(), (await editorState(this.editor)).history];
    await this.assistant.ok("worldkit_selected_nodes");
    const before = await state();
    await this.refuses(tool, args, code, words);
    assert.deepEqual(await state(), before);
  }
}
