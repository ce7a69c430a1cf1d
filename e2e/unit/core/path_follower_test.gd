extends "res://unit/test_case.gd"
## Both kinds of follower must agree with the engine's own get_node, on generated scenes that
## instance and inherit one another.

const ADDON := "res://addons/worldkit_mcp_bridge/"
const Route := preload(ADDON + "core/paths/route.gd")
const SceneFromText := preload(ADDON + "editor/code/scene_from_text.gd")
const SceneModel := preload(ADDON + "editor/code/scene_model.gd")
const SceneText := preload(ADDON + "core/text/scene_text.gd")
const SceneUses := preload(ADDON + "editor/refactoring/scene_uses.gd")
const SceneView := preload(ADDON + "editor/code/scene_view.gd")

const NAMES := ["A", "B", "C", "D é"]

var _random := RandomNumberGenerator.new()
var _models: Dictionary[String, SceneModel] = {}


func test_live_nodes_and_scene_text_agree_with_the_engine():
	var found_count := 0
	var unique_count := 0
	for number in 25:
		_random.seed = number
		var file = _generate_scenes(number)
		var root = load(file).instantiate()
		add_child(root)
		var view = SceneView.new(_models[file], func(path): return _models.get(path))
		var nodes = [root] + root.find_children("*", "", true, false)
		for _attempt in 300:
			var start = _pick(nodes)
			var path = _generate_path()
			var route = Route.new(root, start, 0, path)
			var in_text = view.follow(root.get_path_to(start), path)
			var note = [number, root.get_path_to(start), path]
			if _leaves(root, start, path):
				expect_equal([route.rest[0], in_text], ["..", SceneView.UNKNOWN], note)
				continue
			var node = start.get_node_or_null(path)
			expect_true(route.is_complete == (node != null), note)
			expect_true(node == null or route.target == node, note)
			expect_equal(in_text, str(root.get_path_to(node)) if node else SceneView.MISSING, note)
			found_count += int(node != null)
			unique_count += int(node != null and route.unique != null)
		root.free()
	expect_true(found_count > 1000 and unique_count > 200, [found_count, unique_count])


func test_a_route_tells_what_it_relies_on_and_what_is_left():
	var root = _add_scene(["A:Node", "A/B:Node:unique", "C:Node"])
	var a = root.get_node("A")
	var b = root.get_node("A/B")
	var c = root.get_node("C")
	var route = Route.new(root, c, 0, "../A/./X/Y:position")
	expect_fields(route, {"target": a, "steps": [c, a], "rest": PackedStringArray(["X", "Y"])})
	expect_fields(Route.new(root, c, 0, "%B/.."), {"target": a, "steps": [b, b], "unique": b})
	expect_fields(Route.new(root, b, 2, "C"), {"target": c, "steps": [b, a, c]})
	expect_fields(Route.new(root, b, 0, "/root/Root/C"), {"target": c, "steps": [root, c]})
	expect_equal(Route.new(root, b, 3, "C").target, null)
	expect_equal(Route.new(root, b, 0, "/root/Other/C").target, null)


func test_a_path_into_a_scene_that_cannot_be_read_is_unknown():
	var file = _write_scene("outer.tscn", "Node", ["Part:res://gone.tscn", "Own:Node:unique"])
	var view = SceneView.new(_models[file], func(path): return _models.get(path))
	for path in ["Part/Inner", "Part/%Own", "/root/Root"]:
		expect_equal(view.follow(".", path), SceneView.UNKNOWN, path)
	expect_equal(view.follow(".", "Part/../Own/Inner"), SceneView.MISSING)


func test_a_path_of_another_scene_is_followed_into_its_instances():
	var entries = ["Unit:res://unit.tscn:unique", "Unit/Hand/Gun:Node:unique", "Own:Node"]
	var scene = SceneUses.new(_write_scene("outer.tscn", "res://base.tscn", entries))
	var cases = {
		"../Unit/Hand:position": ["res://unit.tscn", "Hand"],
		"../Unit/Hand/../Foot": ["res://unit.tscn", "Foot"],
		"../Unit/%Tip/..": ["res://unit.tscn", "%Tip/.."],
		"%Unit/Hand": ["res://unit.tscn", "Hand"],
		"%Inherited/Arm": ["res://base.tscn", "%Inherited/Arm"],
		"%Gun": [],
		"../../Unit/Hand": [],
	}
	for path in cases:
		expect_equal(Array(scene.resolve("Own", path)), cases[path], path)


func _leaves(root, start, path):
	var names = path.get_slice(":", 0).split("/")
	for count in names.size():
		if start.get_node_or_null("/".join(names.slice(0, count + 1))) == root.get_parent():
			return true
	return false


func _generate_path():
	var names = []
	for _index in _random.randi_range(1, 4):
		names.append(_pick([_pick(NAMES), _pick(NAMES), "%" + _pick(NAMES), "..", "."]))
	return "/".join(names) + _pick(["", "", ":name"])


# Each scene may instance or inherit earlier ones, and add nodes inside them. Returns the last.
func _generate_scenes(number):
	var files = []
	for level in 4:
		var base = _pick(files + ["Node", "Node"])
		var name = "%d_%d.tscn" % [number, level]
		var entries = []
		for index in 5:
			var trial = _write_scene("%d_%s" % [index, name], base, entries)
			var root = load(trial).instantiate()
			var parent = _pick([root] + root.find_children("*", "", true, false))
			var child = _pick(NAMES)
			if not parent.has_node(child):
				var is_unique = _random.randf() < 0.6 and not root.has_node("%" + child)
				var path = str(root.get_path_to(parent)).path_join(child).trim_prefix("./")
				var kind = _pick(files + ["Node", "Node"])
				entries.append(path + ":" + kind + (":unique" if is_unique else ""))
			root.free()
		files.append(_write_scene(name, base, entries))
	return files[-1]


func _add_scene(entries):
	var root = load(_write_scene("live.tscn", "Node", entries)).instantiate()
	add_child(root)
	return root


# An entry is "path:kind" or "path:kind:unique", where a kind is a class or a scene's file.
func _write_scene(name, root_kind, entries):
	var head = "[gd_scene format=3]\n"
	var body = ""
	for entry in [".:" + root_kind] + entries:
		var path = entry.get_slice(":", 0)
		var kind = entry.trim_prefix(path + ":").trim_suffix(":unique")
		var place = [path.get_file(), SceneView.parent_path(path)]
		body += '[node name="Root"' if path == "." else '[node name="%s" parent="%s"' % place
		if kind == "Node":
			body += ' type="Node"]\n'
		else:
			head += '[ext_resource type="PackedScene" path="%s" id="%d"]\n' % [kind, len(body)]
			body += ' instance=ExtResource("%d")]\n' % len(body)
		body += "unique_name_in_owner = true\n" if entry.ends_with(":unique") else ""
	var file = write_file(name, head + body)
	var model = SceneModel.new(file)
	var reader = SceneFromText.new(model, SceneText.read(file))
	reader.read()
	_models[file] = model
	return file


func _pick(items):
	return items[_random.randi() % items.size()]
