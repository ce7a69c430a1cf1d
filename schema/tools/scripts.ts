import { z } from "zod/v3";
import { filePath, nodePath, target, value } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedObject } from "../types.ts";
import { diagnostic, logEntry, sourceLength, sourceText } from "./diagnostics.ts";

const compileReport = {
  compiled: z.boolean().optional().describe("Left out for a language that is not checked, such as C#."),
  diagnostics: z.array(diagnostic),
};

const edits = z
  .array(namedObject("text_edit", { old_text: sourceText, new_text: z.string() }))
  .max(256)
  .optional()
  .describe("Applied in order; each old_text must occur exactly once.");

const writeReport = namedObject("write_report", {
  path: z.string(),
  created: z.boolean(),
  ...compileReport,
  broke: z.array(diagnostic).optional().describe("What else godot_check finds now, and did not before."),
});

const runSnippet = defineTool({
  name: "godot_run_script_snippet",
  description:
    "Runs GDScript and returns its value, prints and errors. Full trust, no sandbox: it can do all that " +
    "the user can, is not undoable, and an endless loop hangs Godot. Prefer the other tools.",
  policy: { access: "full", effect: "project_edit", timeout: 30, game: "editor" },
  arguments: {
    source: sourceText.describe(
      "A function body that may await and return; root is the scene's root. Or a script with func run(root).",
    ),
    target,
  },
  result: {
    value,
    prints: z.array(z.string()),
    errors: z.array(logEntry).describe("Also warnings. Without `path`, `line` is the snippet's own."),
  },
});

export const scripts: Family = {
  name: "scripts",
  title: "Writing, attaching and running scripts",
  errors: {
    SCRIPT_ERROR:
      "A snippet or a scripted playtest does not compile, or a snippet or a called method stopped at an error. `data` says where.",
    EDIT_MISMATCH: "An edit's `old_text` is not in the file, or is there more than once. Nothing changed.",
  },
  limits: {
    copied_files: limit(2000, "Files that godot_write_file copies at once."),
    copied_bytes: limit(500_000_000, "Bytes that godot_write_file copies at once."),
  },
  tools: [
    defineTool({
      name: "godot_write_script",
      description:
        "Writes a .gd, .gdshader, .gdshaderinc or .cs file, as one undo step: give source or edits. " +
        "Returns the compiler's errors and warnings (C# is not checked), and what it broke elsewhere. " +
        "A file with errors is written too. The editor uses the new code at once.",
      policy: { access: "edit", effect: "project_edit", timeout: 30 },
      arguments: {
        path: filePath,
        source: sourceText.optional().describe("The whole text."),
        edits,
      },
      result: fieldsOf(writeReport),
    }),
    defineTool({
      name: "godot_write_file",
      description:
        "Writes any text file (SVG, CSV, JSON, a scene), or copies a file or folder, as one undo step. " +
        "The editor takes it in at once. Returns its faults, and what it broke elsewhere.",
      policy: { access: "edit", effect: "project_edit", timeout: 55 },
      arguments: {
        path: filePath,
        source: z.string().max(sourceLength.value).optional().describe("The whole text."),
        edits,
        copy_of: filePath.optional().describe("A copied folder gets new uids, and uses its own files."),
      },
      result: fieldsOf(writeReport),
    }),
    defineTool({
      name: "godot_attach_script",
      description:
        "Attaches a script to a node, whose exports can then be set. Refuses a base class that does not fit. " +
        "To detach, set the property script to null.",
      policy: { access: "edit", effect: "scene_edit", timeout: "default" },
      arguments: { node_path: nodePath, script_path: filePath },
      result: {
        path: z.string(),
        attached: z.boolean(),
        class_resolved: z
          .boolean()
          .describe("The editor knows the script's base class, and its `class_name` if it has one."),
        previous: z.string().optional().describe("The script that was replaced."),
        ...compileReport,
      },
    }),
    runSnippet,
  ],
  probeCalls: { scripts: [runSnippet] },
};
