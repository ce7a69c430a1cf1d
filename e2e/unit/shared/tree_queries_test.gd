extends "res://unit/test_case.gd"

const Cursors := preload("res://addons/worldkit_mcp_bridge/core/cursors.gd")
const FindNodes := preload("res://addons/worldkit_mcp_bridge/generated/tools/find_nodes.gd")
const GetTree := preload("res://addons/worldkit_mcp_bridge/generated/tools/get_scene_tree.gd")
const Limits := preload("res://addons/worldkit_mcp_bridge/generated/limits.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const TreeQueries := preload("res://addons/worldkit_mcp_bridge/shared/nodes/tree_queries.gd")

var cursors := Cursors.new()
var root := Node.new()


func _ready():
	add_child(root)


func test_pages_of_any_size_add_up_to_the_tree_in_order():
	var all := [".", "A", "A/B", "A/B/C", "A/D", "E"]
	add(all.slice(1))
	for limit in range(1, 8):
		var reply := list({"depth": 9, "limit": limit})
		var found := paths(reply)
		while reply.data.truncated:
			reply = list({"limit": limit, "cursor": reply.data.cursor})
			found += paths(reply)
		expect_equal(found, all, limit)
		expect_false(reply.data.has("cursor"), limit)


func test_long_names_end_a_page_early_and_no_node_is_lost():
	var all := range(100).map(func(index): return "N%d" % index + "é".repeat(400))
	add(all)
	var reply := list({})
	var found := paths(reply)
	expect_true(reply.data.truncated)
	while reply.data.truncated:
		var bytes := JSON.stringify(reply.data.nodes).to_utf8_buffer().size()
		expect_true(bytes <= Limits.PAGE_BYTES + 1 and bytes > Limits.PAGE_BYTES - 1000, bytes)
		reply = list({"cursor": reply.data.cursor})
		found += paths(reply)
	expect_equal(found, ["."] + all)


func test_a_cursor_can_be_used_twice_and_outlives_edits_before_it():
	add(["A", "B", "C"])
	var cursor: String = list({"limit": 2}).data.cursor
	expect_equal(paths(list({"cursor": cursor})), ["B", "C"])
	root.get_node("A").free()
	expect_equal(paths(list({"cursor": cursor})), ["B", "C"])
	root.get_node("B").free()
	expect_equal(list({"cursor": cursor}).code, "STALE_CURSOR")


func test_an_unknown_cursor_or_start_fails():
	expect_equal(list({"cursor": "other"}).code, "STALE_CURSOR")
	expect_equal(list({"node_path": "Missing"}).code, "NODE_NOT_FOUND")


func test_the_surroundings_of_a_selection_go_on_over_pages():
	add(["A", "A/Far", "B", "B/Near", "B/Near/Hidden", "B/Chosen", "B/Chosen/Part"])
	var first := list({"limit": 3}, [root.get_node("B/Chosen")])
	var rest := list({"cursor": first.data.cursor})
	expect_equal(paths(first) + paths(rest), [".", "B", "B/Near", "B/Chosen", "B/Chosen/Part"])
	var marked: Array = rest.data.nodes.filter(func(row): return row.has("selected"))
	expect_equal(marked, [{"path": "B/Chosen", "type": "Node", "child_count": 1, "selected": true}])


func test_a_search_needs_every_filter_to_match_also_at_its_start():
	add(["Coin1", "Coin1/Coin2", "Wall"])
	for path in ["Coin1/Coin2", "Wall"]:
		root.get_node(path).add_to_group("solid")
	expect_equal(paths(find({"name": "coin*"})), ["Coin1", "Coin1/Coin2"])
	var both := {"name": "coin*", "group": "solid", "node_path": "Coin1"}
	expect_equal(paths(find(both)), ["Coin1/Coin2"])
	expect_equal(paths(find({"type": "Node2D"})), [])


func test_a_search_stops_at_the_scan_limit_and_its_cursor_keeps_the_filter():
	add(range(Limits.SCANNED_CHILDREN + 2).map(func(index): return "N%d" % index))
	var last := "N%d" % (Limits.SCANNED_CHILDREN + 1)
	var first := find({"name": last})
	expect_equal(paths(first), [])
	expect_equal(paths(find({"cursor": first.data.cursor})), [last])


func add(node_paths: Array) -> void:
	for path: String in node_paths:
		var node := Node.new()
		node.name = path.get_file()
		root.get_node(path.get_base_dir() if "/" in path else ".").add_child(node)
		node.owner = root


func list(json: Dictionary, selected: Array[Node] = []) -> Reply:
	var reply := Reply.new()
	var args := GetTree._Args.from_json(json)
	reply.end_with(TreeQueries.new(root, cursors, reply).list(args, selected))
	return reply


func find(json: Dictionary) -> Reply:
	var reply := Reply.new()
	reply.end_with(TreeQueries.new(root, cursors, reply).find(FindNodes._Args.from_json(json)))
	return reply


func paths(reply: Reply) -> Array:
	return reply.data.nodes.map(func(row): return row.path)
