import { expect, test } from "bun:test";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

/** Each literal as "line path", with "?" after one whose starting node is unknown. */
async function scan(source: string): Promise<string[]> {
  const { editor } = await sharedWorkbench();
  return editor.run(`
    var literals = load("res://addons/worldkit_mcp_bridge/editor/references/path_literals.gd")
    var source = Marshalls.base64_to_utf8("${Buffer.from(source).toString("base64")}")
    var found = []
    for it in literals.scan(source):
      found.append("%d %s%s%s" % [it.line, "../".repeat(it.climbs), it.path, "" if it.is_anchored else "?"])
    return found`);
}

test.each([
  ['$A/B.x = $"../X Y"/C', ["1 A/B", "1 ../X Y/C"]],
  ["$Größe/%K.hide()\n%'Q r'.hide()\n$/root/Main", ["1 Größe/%K", "2 %Q r", "3 /root/Main"]],
  ["if %A: return %B\nvar c = [%C, not %D]", ["1 A", "1 B", "2 C", "2 D"].map((it) => it.replace(" ", " %"))],
  ['x %mod + f() %y + "%d" %z + 5 % w + motif %k', []],
  ['var text = "%s" \\\n\t%name', []],
  ['# $A get_node("B")\n"$C" + """\n$D " """ + \'%E\' + "\\"$F" + $G', ["3 G"]],
  ['get_node("A").x; self.get_node(^"B"); has_node(NodePath(\'C\'))', ["1 A", "1 B", "1 C"]],
  ['get_parent().get_parent().get_node_or_null(\n\t"A"\n)', ["2 ../../A"]],
  ['body.get_node("A"); get_node("B" + id); find_child("C"); f(^"D:x")', ["1 A?", "1 B?", "1 C?", "1 D:x?"]],
  ['my_get_node("A"); get_node(path)', []],
  ["class Inner:\r\n\tvar a = $A\r\n\r\n\tvar b = $B\r\nvar c = $C", ["2 A?", "4 B?", "5 C"]],
])("finds the node paths in %j", async (source, expected) => {
  expect(await scan(source)).toEqual(expected);
});
