import { z } from "zod/v3";
import { filePath, nodePath, target, value } from "../fields.ts";
import { defineTool, type Family } from "../tool.ts";
import { diagnostic, logEntry, sourceText } from "./diagnostics.ts";

const compileReport = {
  compiled: z.boolean().optional().describe("Left out for a language that is not checked, such as C#."),
  diagnostics: z.array(diagnostic),
};

const runSnippet = defineTool({
  name: "godot_run_script_snippet",
  description:
    "Runs GDScript and returns its value, prints and errors. Full trust, no sandbox: it can do all that " +
    "the person can, is not undoable, and an endless loop hangs Godot. Prefer the other tools.",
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
    SCRIPT_ERROR: "A snippet does not compile, or stopped at an error. `data.errors` says where.",
    EDIT_MISMATCH: "An edit's `old_text` is not in the file, or is there more than once. Nothing changed.",
  },
  tools: [
    defineTool({
      name: "godot_write_script",
      description:
        "Writes a .gd, .gdshader, .gdshaderinc or .cs file, as one undo step: give source or edits. " +
        "Returns the compiler's errors and warnings (C# is not checked); a file with errors is written too. " +
        "The editor uses the new code at once.",
      policy: { access: "edit", effect: "project_edit", timeout: 30 },
      arguments: {
        path: filePath,
        source: sourceText.optional().describe("The whole text."),
        edits: z
          .array(z.object({ old_text: sourceText, new_text: z.string() }))
          .max(256)
          .optional()
          .describe("Applied in order; each old_text must occur exactly once."),
      },
      result: { path: z.string(), created: z.boolean(), ...compileReport },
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
