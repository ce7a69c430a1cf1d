extends "res://unit/test_case.gd"

const PathLiterals := preload("res://addons/worldkit_mcp_bridge/editor/files/path_literals.gd")


func test_a_string_with_a_quote_in_it_hides_no_path():
	var script := "'''Doesn't move.'''\nconst A = preload(\"res://a.gd\")\n# it's fine"
	expect_equal(_targets("x.gd", script), ["res://a.gd"])
	expect_equal(_targets("x.cs", 'F(@"C:\\saves\\"); G("res://a.gd"); // "res://b"'), ["res://a.gd"])


func test_a_relative_path_counts_where_godot_takes_it_for_a_file():
	var script := """@icon("i.svg") extends '../base.gd'
var a = [preload( # Why.
	r"a.gd"), load("b.gd"), load("c" + d), x.load("e.gd"), f("g.gd"), preload("user://h")]
# preload("i.gd")"""
	var expected := ["res://in/i.svg", "res://base.gd", "res://in/a.gd", "res://b.gd"]
	expect_equal(_targets("x.gd", script), expected)
	var preloaded := PathLiterals.find("res://in/x.gd", script).map(func(it): return it.is_preloaded)
	expect_equal(preloaded, [false, true, true, false])
	expect_equal(_targets("x.gdshader", '#include "a.gdshaderinc"\n/* "res://b" */'), ["res://in/a.gdshaderinc"])


func test_a_star_a_locale_and_a_subresource_stay_around_the_path():
	var text := 'a="*res://a.gd"\n; "res://a.gd"\nb=["res://a.gd:de", "res://a.gd::1", "See res://a.gd"]'
	var moved := 'a="*res://b.gd"\n; "res://a.gd"\nb=["res://b.gd:de", "res://b.gd::1", "See res://a.gd"]'
	expect_equal(_moved("project.godot", text, "res://a.gd", "res://b.gd"), moved)


func test_a_script_that_moves_keeps_its_relative_paths_true():
	var script := 'preload("a.gd"); load("a.gd")'
	expect_equal(_moved("x.gd", script, "res://in/x.gd", "res://in/y.gd"), script)
	expect_equal(
		_moved("x.gd", script, "res://in/x.gd", "res://x.gd"), 'preload("res://in/a.gd"); load("a.gd")'
	)


func test_a_scene_names_files_in_headings_values_and_built_in_code():
	var scene := r"""[gd_scene format=3]
[ext_resource type="Script" path="a.gd" id="1"]
[sub_resource type="GDScript" id="2"]
script/source = "# \"res://in/a.gd\"\nvar s = \"\\\\\"
var a = [preload(\"a.gd\"), 'res://in/a.gd']"
[sub_resource type="Shader" id="3"]
code = "#include \"res://in/a.gd\""
[node name="A" type="Node"]
metadata/file = "res://in/a.gd"
"""
	var moved := r"""[gd_scene format=3]
[ext_resource type="Script" path="res://it's.gd" id="1"]
[sub_resource type="GDScript" id="2"]
script/source = "# \"res://in/a.gd\"\nvar s = \"\\\\\"
var a = [preload(\"res://it's.gd\"), 'res://it\\'s.gd']"
[sub_resource type="Shader" id="3"]
code = "#include \"res://it's.gd\""
[node name="A" type="Node"]
metadata/file = "res://it's.gd"
"""
	expect_equal(_moved("x.tscn", scene, "res://in/a.gd", "res://it's.gd"), moved)


func test_a_scene_with_a_merge_conflict_still_names_its_files():
	var scene := '[gd_scene]\n<<<<<<< a\n[ext_resource path="res://a.gd"]\n=======\nb = "uid://b"'
	expect_equal(_targets("x.tscn", scene), ["res://a.gd", "uid://b"])


func _targets(name: String, text: String) -> Array:
	return PathLiterals.find("res://in/" + name, text).map(func(it): return it.target)


func _moved(name: String, text: String, from: String, to: String) -> String:
	return PathLiterals.rewrite("res://in/" + name, text, func(it): return to if it == from else it)
