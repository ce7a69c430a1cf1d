import assert from "node:assert/strict";
import type { Workbench } from "./workbench.ts";

/** A call that must give a picture, and ways to look at that. The editor decodes it. */
export async function takePicture(
  bench: Workbench,
  args: Record<string, unknown>,
  tool = "godot_screenshot",
) {
  const [text, image] = (await bench.assistant.raw(tool, args)).content;
  assert(text?.type === "text");
  assert(image?.type === "image" && image.mimeType === "image/png", text.text);
  const png = Buffer.from(image.data, "base64");
  const look = <T>(code: string) => {
    bench.project.write({ ".godot/shot.png": png });
    return bench.editor.run<T>(`var image = Image.new()
image.load_png_from_buffer(FileAccess.get_file_as_bytes("res://.godot/shot.png"))
${code}`);
  };
  const { data, message, warnings = [] } = JSON.parse(text.text);
  return {
    data,
    width: png.readUInt32BE(16),
    height: png.readUInt32BE(20),
    message: message as string,
    warnings: warnings.join("\n") as string,
    /** The colours of these pixels, as "ff0000". */
    colorsAt: (...pixels: number[][]) =>
      look<string[]>(
        `return ${JSON.stringify(pixels)}.map(func(at): return image.get_pixel(at[0], at[1]).to_html(false))`,
      ),
    /** The left, top, right and bottom of the pixels near this colour, as shares of the picture. Null if none is. */
    boxOf: (color: string) =>
      look<number[] | null>(`var wanted = Color("${color}")
var box = null
for y in image.get_height():
  for x in image.get_width():
    var off = image.get_pixel(x, y) - wanted
    if Vector3(off.r, off.g, off.b).length() < 0.25:
      box = Rect2(x, y, 1, 1) if box == null else box.merge(Rect2(x, y, 1, 1))
if box == null:
  return null
box = Transform2D().scaled(Vector2.ONE / Vector2(image.get_size())) * box
return [box.position.x, box.position.y, box.end.x, box.end.y]`),
  };
}
