/** The text of a .tscn. Each node is "Path/To/Name:Type", and may go on with property lines. */
export function sceneText(root: string, nodes: string[] = []): string {
  const sections = [root, ...nodes].map((entry, index) => {
    const [head = "", ...properties] = entry.split("\n");
    const [path = "", type = "Node2D"] = head.split(":");
    const parts = path.split("/");
    const name = parts.pop();
    const parent = index === 0 ? "" : ` parent="${parts.join("/") || "."}"`;
    return [`[node name="${name}" type="${type}"${parent}]`, ...properties].join("\n");
  });
  return `[gd_scene format=3]\n\n${sections.join("\n\n")}\n`;
}

const types: Record<string, string> = { gd: "Script", tscn: "PackedScene", gdshader: "Shader" };

/** Adds external resources, by id, to a scene's text; `tail` goes on after its last node. */
export function externalScene(text: string, files: Record<string, string>, tail = ""): string {
  const entries = Object.entries(files).map(([id, path]) => {
    const type = types[path.split(".").at(-1) ?? ""] ?? "Resource";
    return `[ext_resource type="${type}" path="${path}" id="${id}"]\n`;
  });
  return `${text.replace("\n\n", `\n\n${entries.join("")}\n`)}${tail}\n`;
}

/**
 * As sceneText, where <name.ext> stands for another file given to `openFiles`: as a value, or as a node's
 * type for an instance. The type "-" overrides a node that an instance or a base scene brings.
 */
export function linkedScene(root: string, nodes: string[] = [], { resources = "", tail = "" } = {}): string {
  const files: Record<string, string> = {};
  const text = sceneText(root, nodes)
    .replace("\n\n", `\n\n${resources}\n`)
    .replaceAll(' type="-"', "")
    .replace(/type="(<\w+\.tscn>)"/g, "instance=$1")
    .replace(/<(\w+)\.(\w+)>/g, (_, name, extension) => {
      files[`${name}_${extension}`] = `res://@${name}.${extension}`;
      return `ExtResource("${name}_${extension}")`;
    });
  return externalScene(text, files, `\n${tail}`);
}

/** The sub-resources of an animation "move" with these value tracks, in the library "library". */
export function animationLibrary(...paths: string[]): string {
  const tracks = paths.map(
    (path, index) => `tracks/${index}/type = "value"\ntracks/${index}/path = NodePath("${path}")\n`,
  );
  return `[sub_resource type="Animation" id="move"]\n${tracks.join("")}
[sub_resource type="AnimationLibrary" id="library"]\n_data = {&"move": SubResource("move")}\n`;
}
