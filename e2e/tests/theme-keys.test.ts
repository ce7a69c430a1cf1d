import { expect, test } from "bun:test";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

test("a misspelt theme key is told, and a project's own types are not", async () => {
  const bench = await sharedWorkbench();
  const write = async (properties) =>
    (await bench.ok("godot_write_resource", { path: "res://look.tres", type: "Theme", properties })).warnings;
  const box = { type: "StyleBoxFlat" };
  expect(
    await write({
      "Button/colors/font_color": "red",
      "Button/styles/hover_pressed": box,
      "Control/colors/font_color": "red",
      "TooltipLabel/colors/font_color": "red",
      "Buttons/colors/font_color": "red",
      "Buttons/base_type": "Button",
      "Buttons/colors/glow": "red",
      "HealthBar/colors/low": "red",
      "DangerButton/colors/font_color": "red",
    }),
  ).toBe("");
  for (const [key, value, meant] of [
    ["Buton/colors/font_color", "red", "Button?"],
    ["Button/colors/font_focus_colour", "red", "font_focus_color"],
    ["Buttons/colors/normal", "red", "styles/normal"],
    ["Buttons/colors/font_colour", "red", "font_color"],
    ["Title/base_type", "Lable", "Label?"],
  ]) {
    expect(await write({ [key]: value })).toContain(`Did you mean ${meant}`);
  }
  const wrongKind = { path: "res://look.tres", properties: { "Button/color/font_color": "red" } };
  await bench.refuses("godot_write_resource", wrongKind, "PROPERTY_NOT_FOUND", "colors, constants");

  await bench.open(sceneText("Menu:Control", ["Start:Button", "Glow:Sprite2D"]));
  const set = async (node, property, value) => (await bench.set(node, property, value)).warnings;
  const inline = { type: "Theme", properties: { "Lable/colors/font_color": "red" } };
  expect(await set(".", "theme", inline)).toContain("Did you mean Label?");
  expect(await set(".", "theme:Panel/styles/pannel", box)).toContain("Did you mean panel");
  await set(".", "theme", "res://look.tres");
  expect(await set("Start", "theme_type_variation", "FlatButon")).toContain("Did you mean FlatButton?");
  expect(await set("Start", "theme_type_variation", "DangerButton")).toContain("DangerButton/base_type");
  for (const fine of ["Buttons", "FromAnotherScene"]) {
    expect(await set("Start", "theme_type_variation", fine)).not.toContain("variation");
  }

  await bench.add({ "glow.gdshader": "shader_type canvas_item;\nuniform float strength;\n" });
  await set("Glow", "material", { type: "ShaderMaterial", properties: { shader: "res://glow.gdshader" } });
  for (const [node_path, property, meant] of [
    ["Start", "theme_override_constants/outline_sise", "outline_size"],
    ["Glow", "material:shader_parameter/strenght", "strength"],
  ]) {
    await bench.refuses("godot_set_property", { node_path, property, value: 1 }, "PROPERTY_NOT_FOUND", meant);
  }
});
