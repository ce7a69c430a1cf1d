extends "res://unit/test_case.gd"

const Limits := preload("res://addons/worldkit_mcp_bridge/generated/limits.gd")
const NodeCopy := preload("res://addons/worldkit_mcp_bridge/tools/nodes/node_copy.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const Rules := preload("res://addons/worldkit_mcp_bridge/shared/sizes/size_rules.gd")
const SizeCheck := preload("res://addons/worldkit_mcp_bridge/shared/sizes/size_check.gd")


func test_every_rule_names_properties_of_its_class_and_allows_their_defaults():
	for type in Rules.BY_CLASS:
		var kinds = Array(type.split(" "))
		kinds += Array(ClassDB.get_inheriters_from_class(kinds[0]))
		var objects = kinds.filter(ClassDB.can_instantiate).map(ClassDB.instantiate)
		for rule in Rules.BY_CLASS[type]:
			var names = SizeCheck._names_in(rule)
			for object in objects:
				expect_true(names.all(func(name): return name in object), [type, rule])
				expect_true(SizeCheck.new(Reply.new())._amount(object, rule) < rule[0][0], [type, rule])
		for object in objects:
			if object is Node:
				object.free()
	for rule in Rules.SETTINGS:
		expect_true(SizeCheck._names_in(rule).all(ProjectSettings.has_setting), rule)


func test_a_product_counts_what_the_object_has_already():
	var texture = NoiseTexture3D.new()
	expect_true(SizeCheck.allows(texture, "depth", 4096, Reply.new()))
	texture.width = 512
	expect_false(SizeCheck.allows(texture, "depth", 4096, Reply.new()))


func test_a_divisor_may_not_be_tiny():
	var path = Path3D.new()
	path.curve = Curve3D.new()
	path.curve.add_point(Vector3.ZERO)
	path.curve.add_point(Vector3(100, 0, 0))
	var road = CSGPolygon3D.new()
	add_child(path)
	path.add_child(road)
	road.path_node = ^".."
	expect_true(SizeCheck.allows(road, "path_interval", 0.01, Reply.new()))
	expect_false(SizeCheck.allows(road, "path_interval", 0.001, Reply.new()))
	expect_false(SizeCheck.allows(path.curve, "point_1/position", 1e9, Reply.new(), "x"))
	expect_false(SizeCheck.allows(path.curve, "_data", {"points": [Vector3.ONE * 1e9]}, Reply.new()))


func test_bbcode_and_a_librarys_keys_count_too():
	var label = RichTextLabel.new()
	add_child(label)
	expect_true(SizeCheck.allows(label, "text", "[font_size=90]99999[/font_size]", Reply.new()))
	expect_false(SizeCheck.allows(label, "text", "[table=99999999]", Reply.new()))
	var player = AnimationPlayer.new()
	label.add_child(player)
	var animation = Animation.new()
	animation.add_track(Animation.TYPE_VALUE)
	animation.track_set_path(0, ".:theme_override_font_sizes/normal_font_size")
	animation.track_insert_key(0, 0, 99999)
	var library = AnimationLibrary.new()
	library.add_animation("RESET", animation)
	expect_false(SizeCheck.allows(player, "libraries/", library, Reply.new()))


func test_the_copies_of_one_call_add_up():
	for index in 999:
		add_child(Node.new())
		get_child(index).owner = self
	var tally = NodeCopy._Tally.new()
	var admits = func(_step): return tally.admits(self, Reply.new())
	expect_true(range(Limits.COPIED_NODES / 1000).all(admits))
	expect_false(admits.call(0))
