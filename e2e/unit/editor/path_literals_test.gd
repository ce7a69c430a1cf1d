extends "res://unit/test_case.gd"

const PathLiterals := preload("res://addons/worldkit_mcp_bridge/editor/files/path_literals.gd")
const Enums := preload("res://addons/worldkit_mcp_bridge/generated/types/enums.gd")
const Kind := Enums._UseKind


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
	var preloaded := PathLiterals.find("res://in/x.gd", script).map(func(it): return it.kind == Kind.PRELOAD)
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


func test_every_kind_of_gdscript_string_is_rewritten_in_its_own_style():
	var script := "f(r'res://a.gd', &\"res://a.gd\", ^'res://a.gd', \"\"\"res://a.gd\"\"\", 'res://in/../a.gd')"
	var moved := script.replace("in/../", "").replace("a.gd", "b.gd")
	expect_equal(_moved("x.gd", script, "res://a.gd", "res://b.gd"), moved)
	expect_equal(_moved("x.gd", "f(r'res://a.gd')", "res://a.gd", "res://it's.gd"), "f(r'res://a.gd')")


func test_loaders_start_a_relative_path_at_the_root():
	var script := 'ResourceLoader.load("a.gd"); FileAccess.open("b.txt", 1); t.change_scene_to_file("c.tscn")'
	expect_equal(_targets("x.gd", script), ["res://a.gd", "res://b.txt", "res://c.tscn"])


func test_a_folder_may_be_relative_too():
	var script := 'DirAccess.open("data"); DirAccess.get_files_at("a/b"); DirAccess.create_temp("c")'
	expect_equal(_targets("x.gd", script), ["res://data", "res://a/b"])


func test_each_path_of_a_list_in_one_string_counts():
	for separator in [",", ", ", ";", "|"]:
		var script: String = 'f("res://a.gd%sres://a.gd")' % separator
		expect_equal(_moved("x.gd", script, "res://a.gd", "res://b.gd"), script.replace("a.gd", "b.gd"))
	expect_equal(_uses("x.gd", 'f("res://a.gd res://b.gd")'), ["1 text? res://a.gd", "1 text? res://b.gd"])


func test_the_start_of_a_name_is_not_taken_for_a_folder():
	for name in ["x.gd", "x.cs"]:
		expect_equal(_targets(name, 'f("res://level" + i, "res://a" + "/b", "res://c/" + d)'), ["res://a", "res://c/"])
	expect_equal(_targets("x.gd", 'str("res://level", i); str("res://a", "/", i)'), ["res://a"])
	expect_true(_uses("x.gd", '"res://level" + i').has("1 pattern? res://level*.*"))


func test_paths_that_code_puts_together_are_guesses():
	var script := """load("res://levels/%02d.tscn" % n)
var dir = "res://art/"
load(dir + "hero.png"); f("%s/ui/a.png" % dir, "%s.png", "1.5", "res://")
print("Lost res://a.gd.", "[img]res://b.png[/img] [font=res://c.ttf]")
get_node("/root/Score/X"); $/root/Game; get_tree().root.get_node("Save")
Hud.get_node("A"); enemy.get_node("B"); get_tree().current_scene.has_node("C")"""
	var expected := [
		"1 path res://levels/%02d.tscn",
		"1 pattern? res://levels/*.tscn",
		"2 path res://art/",
		"2 pattern? res://art/*",
		"3 path res://",
		"3 pattern? */hero.png",
		"3 pattern? */ui/a.png",
		"4 path res://b.png",
		"4 path res://c.ttf",
		"4 text? res://a.gd",
		"5 node /root/Game",
		"5 node /root/Save",
		"5 node /root/Score/X",
		"6 node /root/Hud/A",
		"6 node C",
	]
	expect_equal(_uses("x.gd", script), expected)


func test_no_kind_of_csharp_literal_hides_a_path():
	for before in [
		"'\"'",
		r"'\''",
		r"'\u0022'",
		'@"a ""b"" \\"',
		'$"{(x ? "a" : "b")} {{"',
		'$@"{F("\\"")}\\"',
		'"""a " b"""',
		'$$""""\n"""\n""""',
		'/* " */',
		'"//"',
		'\n#region "a\n',
	]:
		expect_equal(_targets("x.cs", 'F(%s, "res://a.gd"); // "' % before), ["res://a.gd"], before)
	var code := 'F(@"res://a/", """res://a/""", $"res://a/{G("res://a/")}.tscn", GD.Load<T>("a"));'
	expect_equal(_moved("x.cs", code, "res://a/", "res://b/"), code.replace("res://a/", "res://b/"))
	var reader := PathLiterals.read_text("res://Hero.cs", '// Foe\nvar a = "Foe";\nAlly.Make();')
	expect_fields(reader, {"declared_class": "Hero", "names": {"Ally": 3}})


func test_csharp_looks_nodes_up_from_its_own():
	var code := 'GetNode<Node2D>("A/B"); a.GetNode("C");\nthis.HasNode("D"); GetNode("E" + n); // GetNode("F")'
	var found := PathLiterals.CReader.own_node_paths("res://a.cs", code)
	expect_equal(found.map(func(it): return [it.target, it.line]), [["A/B", 1], ["D", 2]])


func test_assets_and_plugins_keep_their_paths_relative():
	for case in [
		["m.gltf", '{"uri": "%s", "uri": "data:a.b"}', "a%20b.png", "../out/c%20d.png"],
		["m.dae", "<init_from>%s</init_from>", "a%20b.png", "../out/c%20d.png"],
		["m.obj", "# a b.png\r\nmtllib %s\r\nv 1", "a b.png", "../out/c d.png"],
		["m.mtl", "map_Bump -bm 0.5 %s\r\nKd 1", "a b.png", "../out/c d.png"],
		["m.fnt", 'page id=0 file="%s"', "a b.png", "../out/c d.png"],
		["plugin.cfg", '[plugin]\nname="a b.png"\nscript="%s"', "a b.png", "../out/c d.png"],
		["m.gdextension", 'min = "4.1"\nlinux = "%s"\nmac = {"res://x": "A/B"}', "./a b.png", "../out/c d.png"],
		["export_presets.cfg", 'include_filter="*.txt, %s,b"\nc="x,in/a b.png"', "in/a b.png", "out/c d.png"],
	]:
		var moved := _moved(case[0], case[1] % case[2], "res://in/a b.png", "res://out/c d.png")
		expect_equal(moved, case[1] % case[3], case[0])


func test_data_is_rewritten_where_the_end_of_a_path_is_clear():
	for case in [
		["a.csv", "id,%s,3\r\n%s\r\n"],
		["a.yaml", "icon: %s # Why.\n- %s"],
		["a.xml", '<a b="%s">%s</a>'],
		["a.cfg", "[a]\nb=%s\nc=\"%s\""],
		["a.json", '{"%s": "[img]%s[/img]"}'],
	]:
		var text: String = case[1].replace("%s", "res://a b.png")
		expect_equal(_moved(case[0], text, "res://a b.png", "res://c.png"), text.replace("a b.png", "c.png"))
	expect_equal(_moved("a.csv", "1,res://a.png", "res://a.png", "res://b,c.png"), "1,res://a.png")
	expect_equal(_moved("a.json", r'"res:\/\/a.png"', "res://a.png", "res://b.png"), '"res://b.png"')
	expect_equal(_uses("a.md", "res://a.png\nSee `res://b.png`."), ["1 text? res://a.png", "2 text? res://b.png"])


func test_an_import_file_names_files_only_in_its_options():
	var text := '[deps]\nsource_file="res://a.glb"\n[params]\n_subresources={"path": "uid://b"}'
	expect_equal(_uses("a.glb.import", text), ["4 import uid://b"])


func test_built_in_code_uses_classes_and_includes():
	var scene := r"""[gd_scene format=3 uid="uid://own"]
[sub_resource type="Shader" id="1"]
code = "#include \"a.gdshaderinc\""
[sub_resource type="GDScript" id="2"]
script/source = "extends Node
var a: Hero"
"""
	expect_equal(_uses("x.tscn", scene), ["3 preload res://in/a.gdshaderinc"])
	expect_fields(PathLiterals.read_text("res://x.tscn", scene).names, {"Hero": 6})


func test_binary_files_name_paths_in_their_strings():
	var resource := Resource.new()
	resource.set_meta("filler", PackedByteArray(range(20000)))
	resource.set_meta("next", ["res://ü.tscn", "[img]res://b.png[/img]"])
	DirAccess.make_dir_recursive_absolute(FOLDER)
	ResourceSaver.save(resource, FOLDER + "/plain.res")
	ResourceSaver.save(resource, FOLDER + "/packed.res", ResourceSaver.FLAG_COMPRESS)
	var stored := FileAccess.open(FOLDER + "/game.dat", FileAccess.WRITE)
	stored.store_var(resource.get_meta("next"))
	stored.close()
	for name in ["plain.res", "packed.res", "game.dat"]:
		var reader := PathLiterals.read(FOLDER.path_join(name))
		var targets := reader.uses.map(func(it): return it.target)
		targets.sort()
		expect_equal([targets, reader.is_complete], [["res://b.png", "res://ü.tscn"], true], name)


func test_a_binary_font_names_its_pictures():
	var font := FileAccess.open(write_file("a.fnt", ""), FileAccess.WRITE)
	font.store_buffer(("424d4603" + "010100000000" + "0306000000" + "612e706e6700").hex_decode())
	font.close()
	var targets := PathLiterals.read(FOLDER + "/a.fnt").uses.map(func(it): return it.target)
	expect_equal(targets, [FOLDER + "/a.png"])


## Each as "line kind target", with "?" after the kind of a doubtful one.
func _uses(name: String, text: String) -> Array:
	var found := []
	for it in PathLiterals.read_text("res://in/" + name, text).uses:
		var kind: String = Enums.USE_KIND_WORDS[it.kind] + ("" if it.is_certain else "?")
		found.append("%d %s %s" % [it.line, kind, it.target])
	found.sort()
	return found


func _targets(name: String, text: String) -> Array:
	return PathLiterals.find("res://in/" + name, text).map(func(it): return it.target)


func _moved(name: String, text: String, from: String, to: String) -> String:
	return PathLiterals.rewrite("res://in/" + name, text, func(it): return to if it == from else it)
