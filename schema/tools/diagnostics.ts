import { z } from "zod/v3";
import { cursor, filePath, name, page, target } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedEnum, namedObject } from "../types.ts";

export const sourceLength = limit(
  1_000_000,
  "Characters of a script or shader that is written, checked or run.",
);
const count = z.number().int();
const severity = namedEnum("severity", ["info", "warning", "error"]);

export const sourceText = z.string().min(1).max(sourceLength.value);

export const diagnostic = namedObject("diagnostic", {
  path: z.string(),
  line: count.describe("From 1; 0 in a binary or unsaved scene."),
  severity: z.enum(["warning", "error"]),
  kind: z.enum([
    "script",
    "shader",
    "scene",
    "dependency",
    "node_path",
    "animation_track",
    "connection",
    "input_action",
    "shape",
    "property",
    "member",
    "arguments",
    "animation",
    "state",
    "group",
    "bus",
    "theme",
    "shader_parameter",
    "translation",
    "playtest",
    "uid",
    "file",
    "csharp",
  ]),
  message: z.string(),
});

export const logEntry = namedObject("log_entry", {
  severity,
  message: z.string(),
  path: z.string().optional(),
  line: count.optional(),
  stack: z.array(z.string()).optional().describe("The calls that led there, innermost first."),
  count: count.optional().describe("How often it was logged, if more than once."),
  full_length: count.optional().describe("The message was cut from this many characters."),
});

export const diagnostics: Family = {
  name: "diagnostics",
  title: "Checks, logs and the class reference",
  errors: { MEMBER_NOT_FOUND: "The class has no member of this name." },
  limits: {
    source_length: sourceLength,
    log_entries: limit(4000, "Entries that a log keeps; older ones are dropped."),
    log_line_length: limit(2000, "Characters of one log entry; the rest is cut."),
  },
  tools: [
    defineTool({
      name: "godot_check",
      description:
        "A compiler for the whole project, scenes and scripts together. Finds script, C# and shader errors, " +
        "and each file, node, member, argument, stored value, animation, group, action, bus or key that " +
        "does not exist or fit. Sees unsaved edits. Quick after the first time: run it after every edit.",
      policy: { access: "read", effect: "read", timeout: 55 },
      arguments: {
        path: filePath.optional().describe("A file or folder; by default the project."),
        source: sourceText.optional().describe("A draft to check as if it were at path. Nothing is written."),
        exclude: z.array(filePath).max(64).optional().describe("Folders or files to leave out."),
        since: name.optional().describe("An earlier check_token: only what is new since."),
        cursor,
      },
      result: {
        diagnostics: z.array(diagnostic).describe("The project's own before those in addons/; errors first."),
        errors: count.describe("Over all pages."),
        warnings: count,
        files: count.describe("Files that were checked."),
        unchecked: count.optional().describe("Files that there was no time for. Call again to go on."),
        csharp_compiled: z
          .boolean()
          .optional()
          .describe("Whether the C# compiler ran; if not, a warning says why. Left out with no C# to check."),
        check_token: z.string(),
        ...page,
      },
    }),
    defineTool({
      name: "godot_get_class",
      description:
        "This Godot version's reference for an engine, Variant or project class, or @GlobalScope and " +
        "@GDScript: an overview, or one member in full. Knows Godot 3 names.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        name: name.describe("A class, or a script's path."),
        member: name.optional().describe("Inherited ones too."),
        cursor,
      },
      result: {
        name: z.string().describe("With `member`, the class that declares it."),
        inherits: z.array(z.string()).describe("The nearest base first."),
        path: z.string().optional().describe("The script of a project class."),
        description: z.string().optional().describe("Of the class, on the first page of an overview."),
        members: z.array(
          z.object({
            kind: z.string().describe("property, method, signal, constant, enum and so on."),
            signatures: z.array(z.string()),
            description: z.string().optional().describe("Only with `member`."),
          }),
        ),
        ...page,
      },
    }),
    defineTool({
      name: "godot_get_logs",
      description:
        "Output and errors with file and line, oldest first, repeats folded. " +
        "The reply's cursor gets what follows, also later.",
      policy: { access: "read", effect: "read", timeout: "default", game: "editor" },
      arguments: {
        severity: severity.optional().describe("This and worse."),
        latest: z.boolean().optional().describe("Skip to the last page."),
        cursor,
        target,
      },
      result: {
        entries: z.array(logEntry),
        truncated: z.boolean(),
        cursor: z.string(),
        skipped: count.optional().describe("Older entries that were dropped, or passed over by `latest`."),
      },
    }),
  ],
};
