extends "res://unit/test_case.gd"

const SceneText := preload("res://addons/worldkit_mcp_bridge/core/text/scene_text.gd")
const SceneValue := preload("res://addons/worldkit_mcp_bridge/core/text/scene_value.gd")

const SCENE := r"""[gd_scene format=3]

; A comment with "a quote, and [node name="No"]
[ext_resource type="Script" path="../héro.gd" id="1"]
[ext_resource type="PackedScene" path="res://gun.tscn" id=2]

[sub_resource type="GDScript" id="1"]
script/source = "extends Node
[node name=\"Fake\"]
var path = \"C:\\new\"
"

[node name="Root" type="Node2D" groups=["a]", "b"]]
script = ExtResource("1") ; "no string"
"odd key" = {
"NodePath(\"no\")": NodePath("A/🙂:x"), ; NodePath("no") )
&"b": [SubResource("1"), ExtResource( 2 )]
}

[node name="Gun" parent="."
	instance=ExtResource("2")]

[node name="Tip" parent="Gun"]
[connection signal="hit" from="Gun" to="." method="_on_hit" binds= [1, "x=y"]]
[editable path="Gun"]
"""


func test_sections_come_in_order_with_their_lines():
	var scene = SceneText.new(SCENE, "res://levels/one.tscn")
	var expected = [["gd_scene", 1], ["ext_resource", 4], ["ext_resource", 5], ["sub_resource", 7]]
	expected += [["node", 13], ["node", 20], ["node", 23], ["connection", 24], ["editable", 25]]
	expect_equal(scene.sections.map(func(section): return [section.kind, section.line]), expected)
	expect_equal(scene.broken_line, 0)
	var nodes = scene.sections_of("node")
	expect_equal(nodes.map(func(node): return node.node_path()), [".", "Gun", "Gun/Tip"])
	expect_equal(nodes[0].attribute("groups"), '["a]", "b"]')
	expect_equal(nodes[0].attribute("parent", "none"), "none")
	expect_equal(scene.attribute_value(nodes[1], "instance").line, 21)
	expect_equal(scene.sections[7].attributes.size(), 5)


func test_offsets_fit_the_file_whatever_its_line_ends_and_byte_order_mark():
	var lines = _values(SceneText.new(SCENE)).map(func(value): return [value.name, value.line])
	for text in [SCENE, SCENE.replace("\n", "\r\n"), char(0xFEFF) + SCENE.replace("\n", "\r\n")]:
		var path = write_file("one.tscn", text)
		var scene = SceneText.read(path)
		expect_equal(scene.text.to_utf8_buffer(), FileAccess.get_file_as_bytes(path))
		expect_equal(scene.text, text)
		expect_equal(_values(scene).map(func(value): return [value.name, value.line]), lines)
		for section in scene.sections:
			expect_equal(text[section.start] + text[section.end - 1], "[]")
		for value in _values(scene):
			expect_equal(text.substr(value.start, value.end - value.start), value.written)
			expect_equal(value.written.strip_edges(), value.written)
			expect_equal(text.left(value.start).count("\n") + 1, value.line, value.written)


func test_a_value_lists_its_parts_outside_strings_and_comments():
	var root = SceneText.new(SCENE).sections_of("node")[0]
	var value = root.property("odd key")
	expect_equal(root.property("script").written, 'ExtResource("1")')
	expect_equal(root.property("absent"), null)
	expect_equal(_texts(value.node_paths()), ["A/🙂:x"])
	var ids = value.resource_ids().map(func(id): return [id.name, id.text(), id.line])
	expect_equal(ids, [["SubResource", "1", 17], ["ExtResource", "2", 17]])


func test_ids_lead_to_the_latest_declaration_above_them():
	var scene = SceneText.new(SCENE, "res://levels/one.tscn")
	var nodes = scene.sections_of("node")
	expect_equal(scene.resource_path(nodes[0].property("script")), "res://héro.gd")
	expect_equal(scene.resource_path(nodes[0].property("odd key")), "res://levels/one.tscn::1")
	expect_equal(scene.resource_path(scene.attribute_value(nodes[1], "instance")), "res://gun.tscn")
	expect_equal(scene.resource_path(scene.attribute_value(nodes[1], "name")), "")
	var use = '[node name="A" instance=ExtResource("1")]\n'
	var declare = '[ext_resource path="res://%s.tscn" id="1"]\n'
	scene = SceneText.new("[gd_scene]\n" + use + declare % "a" + use + declare % "b" + use)
	var ids = SceneValue.whole(scene.text).resource_ids()
	expect_equal(ids.map(scene.declaration_of), [null, scene.sections[2], scene.sections[4]])


func test_built_in_sources_are_found_and_unescaped():
	var scene = SceneText.new(SCENE)
	var sources = scene.sections.map(scene.source_of).filter(func(source): return source != null)
	expect_equal(_texts(sources), ['extends Node\n[node name="Fake"]\nvar path = "C:\\new"\n'])
	var shader = SceneText.new('[gd_resource type="Shader"]\n[resource]\ncode = "void"')
	expect_equal(shader.source_of(shader.sections[1]).text(), "void")


func test_a_broken_file_says_where_and_keeps_what_came_before():
	var start = '[gd_scene]\n\n[node name="A"]\nx = 1\n'
	for rest in ['y = "open\n', "y = Vector2(1,\n", "<<<<<<< HEAD\n", '[node name="B"\n', "word"]:
		var scene = SceneText.new(start + rest)
		expect_equal(scene.broken_line, 5, rest)
		expect_equal(scene.sections[1].property("x").written, "1", rest)
	for text in ["x = 1", '[node name="A"]', "\n"]:
		expect_true(SceneText.new(text).broken_line > 0, text)
		expect_equal(SceneText.new(text).sections, [], text)
	var conflicted = SceneValue.whole('<<<<<<<\n"res://a" ; "res://b"\n"res://c"')
	expect_equal(_texts(conflicted.strings_with_paths()), ["res://a", "res://c"])


func test_the_base_scene_is_that_of_the_root_alone():
	var inherited = SCENE.replace('type="Node2D"', 'instance=ExtResource("2")')
	expect_equal(SceneText.base_scene_of(write_file("a.tscn", inherited)), "res://gun.tscn")
	expect_equal(SceneText.base_scene_of(write_file("b.tscn", SCENE)), "")


func test_reading_can_stop_at_the_root():
	var scene = SceneText.new(SCENE + "broken", "", true)
	expect_equal([scene.sections[-1].attribute("name"), scene.broken_line], ["Root", 0])


func test_it_reads_what_the_engine_saves_and_loads_nothing():
	var root = Node.new()
	root.name = "Root"
	add_child(root)
	var texts = ['a "b" ]', "back\\slash\\n", "two\nlines\t;", "é🙂", ""]
	for index in texts.size():
		root.set_meta("text_%d" % index, texts[index])
	root.set_meta("bytes", range(200_000))
	var packed = PackedScene.new()
	packed.pack(root)
	var path = write_file("saved.tscn", "")
	ResourceSaver.save(packed, path)
	var scene = SceneText.read(path)
	expect_equal(scene.broken_line, 0)
	expect_equal(_texts(scene.sections[-1].properties.slice(0, texts.size())), texts)
	expect_false(ResourceLoader.has_cached(path))


func test_many_threads_read_at_once():
	var counts = []
	counts.resize(32)
	var read = func(index): counts[index] = _values(SceneText.new(SCENE)).size()
	var task = WorkerThreadPool.add_group_task(read, counts.size())
	WorkerThreadPool.wait_for_group_task_completion(task)
	expect_equal(counts.count(_values(SceneText.new(SCENE)).size()), counts.size())


func _values(scene):
	var values = []
	for section in scene.sections:
		var attributes = section.attributes.keys()
		attributes = attributes.map(func(name): return scene.attribute_value(section, name))
		for value in attributes + section.properties:
			values += [value] + value.strings_with_paths() + value.node_paths() + value.resource_ids()
	return values


func _texts(values):
	return values.map(func(value): return value.text())
