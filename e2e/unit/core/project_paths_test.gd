extends "res://unit/test_case.gd"

const ProjectPaths := preload("res://addons/worldkit_mcp_bridge/core/project_paths.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")


func test_a_path_inside_the_project_need_not_exist():
	expect_equal(_resolve("res://new folder/游戏.gd"), "res://new folder/游戏.gd")
	expect_equal(_resolve("res://new/"), "res://new")
	expect_equal(_resolve("res://.godot_notes/a.gd"), "res://.godot_notes/a.gd")


func test_other_spellings_and_private_folders_are_refused():
	for path in [
		"/a.gd",
		"C:/a.gd",
		"user://a.gd",
		"RES://a.gd",
		"res://../a.gd",
		"res://a/./b.gd",
		"res://a//b.gd",
		"res://a\\b.gd",
		"res://a.gd\n",
		"res://.godot/a",
		"res://.GODOT. /a",
		"res://deep/.git/config",
		"res://Addons/WorldKit_MCP_Bridge/plugin.gd",
	]:
		expect_equal(_resolve(path), "INVALID_PATH", path)


func test_a_link_is_followed_only_while_it_stays_inside():
	write_file("real/a.txt", "")
	var links := {"in": "real", "out": "../..", "chain": "out", "loop": "loop", "own": "../.godot"}
	for link: String in links:
		DirAccess.open(FOLDER).create_link(links[link], link)
	expect_equal(_resolve(FOLDER + "/in/a.txt"), FOLDER + "/in/a.txt")
	for link in ["out", "chain", "loop", "own"]:
		expect_equal(_resolve("%s/%s/a.txt" % [FOLDER, link]), "INVALID_PATH", link)


# As Windows answers for a file or folder that OneDrive keeps.
func test_a_link_that_gives_its_own_path_is_none():
	write_file("kept/a.txt", "")
	var access := DirAccess.open(FOLDER + "/kept")
	var own := ProjectPaths.real_path(ProjectSettings.globalize_path(FOLDER + "/kept")) + "/own"
	access.create_link(own, "own")
	access.create_link("a.txt", "true")
	expect_equal(ProjectPaths.real_path(own + "/b.txt"), own + "/b.txt")
	expect_false(ProjectPaths.is_link(FOLDER + "/kept/own", access))
	expect_true(ProjectPaths.is_link(FOLDER + "/kept/true", access))


func test_another_case_is_respelt_only_where_the_disk_ignores_it():
	write_file("Case/hero.gd", "")
	var own := FOLDER + "/Case/hero.gd"
	var other := FOLDER + "/case/Hero.gd"
	expect_equal(_resolve(other), own if FileAccess.file_exists(other) else other)
	var recased := FOLDER + "/Case/Hero.gd"
	expect_equal(ProjectPaths.resolve_destination(recased, own, Reply.new()), recased)


func test_a_uid_stands_for_its_path():
	var id := ResourceUID.create_id()
	expect_equal(_resolve(ResourceUID.id_to_text(id)), "FILE_NOT_FOUND")
	ResourceUID.add_id(id, "res://a.tres")
	expect_equal(_resolve(ResourceUID.id_to_text(id)), "res://a.tres")
	ResourceUID.remove_id(id)


func test_a_missing_file_names_its_neighbour():
	write_file("player.gd", "")
	var reply := Reply.new()
	ProjectPaths.resolve_file(FOLDER + "/playr.gd", reply)
	expect_equal(reply.code, "FILE_NOT_FOUND")
	expect_contains(reply.message, "Did you mean player.gd?")


func test_a_folder_does_not_hold_one_whose_name_only_starts_alike():
	expect_true(ProjectPaths.is_within("res://art/a.png", "res://art"))
	expect_false(ProjectPaths.is_within("res://artists/a.png", "res://art"))


## The path, or the error code.
func _resolve(given: String) -> String:
	var reply := Reply.new()
	var path := ProjectPaths.resolve(given, reply)
	return reply.code if reply.failed else path
