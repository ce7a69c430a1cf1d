extends "res://unit/test_case.gd"

const ResourceFormat := preload("res://addons/worldkit_mcp_bridge/core/resource_format.gd")


func kinds(path):
	var all = ["resource", "scene", "text", "binary"]
	return all.filter(func(kind): return Callable(ResourceFormat, "is_" + kind).call(path))


func test_an_ending_tells_the_kind_in_any_letter_case():
	var cases = {
		"tscn": ["scene", "text"],
		"scn": ["scene", "binary"],
		"tres": ["resource", "text"],
		"res": ["resource", "binary"],
		"theme": ["resource", "binary"],
		"anim": ["resource", "binary"],
	}
	for ending in cases:
		for path in ["res://a." + ending, "res://a.b/c." + ending.to_upper()]:
			expect_equal(kinds(path), cases[ending], path)
			expect_true(ResourceFormat.is_resource_or_scene(path), path)


func test_code_assets_and_sidecars_are_no_resource_files():
	for name in ["a.gd", "a.gdshader", "a.png", "a.glb", "a.json", "a.tres.uid", "tres", "a.tscn/b"]:
		expect_equal(kinds("res://" + name), [], name)
		expect_false(ResourceFormat.is_resource_or_scene("res://" + name), name)


# With no editor there are no importers, so the engine names just its own formats.
func test_the_lists_are_the_engines():
	var known = Array(ResourceLoader.get_recognized_extensions_for_type("Resource"))
	var listed = ["translation", "sample", "tex"] + ResourceFormat.TEXTS + ResourceFormat.BINARIES
	known.sort()
	listed.sort()
	expect_equal(listed, known)


func test_a_scene_may_also_be_in_a_res_file():
	var paths = ["a.TSCN", "a.scn", "a.res", "a.tres", "a.theme", "a.gd"]
	expect_equal(paths.filter(ResourceFormat.may_load_as_scene), ["a.TSCN", "a.scn", "a.res"])
