import { z } from "zod/v3";
import { filePath, name, nodeName, nodePath, propertyList, target, value } from "../fields.ts";
import { defineTool, type Family } from "../tool.ts";
import { dropOnto, landing } from "./space.ts";

export const nodes: Family = {
  name: "nodes",
  title: "Creating nodes and setting properties",
  tools: [
    defineTool({
      name: "godot_create_node",
      description:
        "Adds a node to the edited scene, as one undo step: give type, scene_path or copy_of. " +
        "A name that is taken gets a number; the reply has the real path.",
      policy: { access: "edit", effect: "scene_edit", timeout: "default" },
      arguments: {
        parent_path: nodePath.optional().describe("By default the selected node, else the root."),
        type: name.optional().describe("An engine class or a script's class_name."),
        scene_path: filePath.optional().describe("A scene to instance."),
        copy_of: nodePath.optional().describe("A node to copy with its branch."),
        name: nodeName.optional(),
        properties: propertyList.optional().describe("As in godot_set_property."),
        drop_onto: dropOnto,
      },
      result: { path: z.string(), type: z.string(), landed: landing.optional() },
    }),
    defineTool({
      name: "godot_set_property",
      description:
        "Sets one property and reads it back. The property's type decides what the value's text may be: " +
        '"5", "[5, 6]", "Vector2(5, 6)", an enum name, a colour name or hex, a node path, ' +
        'a res:// path, or {"type": "RectangleShape2D", "properties": {"size": [8, 8]}} for a new resource. ' +
        '"null" clears. Also sets groups (the whole list), unique_name_in_owner and ' +
        "an instance's editable_children.",
      policy: { access: "edit", effect: "scene_edit", timeout: "default" },
      arguments: {
        node_path: nodePath,
        property: name.describe(
          'Also nested: "position:x", "shape:size", "material:shader_parameter/tint", ' +
            '"theme_override_colors/font_color", "metadata/hp".',
        ),
        value,
        target,
      },
      result: { path: z.string(), property: z.string(), value, previous: value },
    }),
  ],
};
