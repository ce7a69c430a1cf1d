@tool
extends RefCounted
## Creating nodes and setting their properties.

const Codes := preload("../../generated/codes.gd")
const NodeCopy := preload("node_copy.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("../../editor/nodes/node_origins.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Refactoring := preload("../../editor/refactoring/refactoring.gd")
const _Request := preload("../request.gd")
const Selection := preload("../../editor/state/selection.gd")
const _TraitWriter := preload("../../editor/nodes/trait_writer.gd")


static func godot_create_node(request: _Request) -> void:
	var root := request.root
	if ["type", "scene_path", "copy_of"].map(request.text).count("") != 2:
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of type, scene_path and copy_of.")
		return
	var node := _add_copy(request) if request.args.has("copy_of") else _add_new(request)
	if node == null:
		return
	var name := request.text("name")
	if not name.is_empty() and node.name != name:
		request.warn('The name "%s" was taken, so the node is "%s".' % [name, node.name])
	var writer := PropertyWriter.new(root, request.journal, request)
	for entry: Dictionary in request.list("properties"):
		var property: String = entry.name
		if _TraitWriter.handles(node, property):
			_trait_writer(request).write(node, property, entry.value)
		else:
			writer.write(node, property, entry.value)
		if request.failed:
			return
	var path := NodeLookup.path_of(root, node)
	request.succeed("Created %s." % path, {"path": path, "type": node.get_class()})


static func godot_set_property(request: _Request) -> void:
	var node := request.node()
	if node == null or not Persistence.check_node(request.root, node, request):
		return
	var property := request.text("property")
	if not _TraitWriter.handles(node, property):
		PropertyWriter.new(request.root, request.journal, request).answer(node, request.args)
		return
	var result := _trait_writer(request).write(node, property, request.args.value)
	if not request.failed:
		if property == _TraitWriter.UNIQUE and result.previous and not result.value:
			var refactoring: _Refactoring = request.scratch.helper(_Refactoring, [request])
			refactoring.note_lost_unique_name(request, node)
		var text := "Set %s." if result.value != result.previous else "%s has that value already."
		result.merge({"path": request.text("node_path"), "property": property})
		request.succeed(text % ("%s of %s" % [property, node.name]), result)


static func _trait_writer(request: _Request) -> _TraitWriter:
	var origins: _NodeOrigins = request.scratch.helper(_NodeOrigins, [request.root])
	return _TraitWriter.new(request.root, request.journal, origins, request)


static func _add_new(request: _Request) -> Node:
	var parent := _parent(request, null)
	var node := null if parent == null else _make_node(request) as Node
	if node != null:
		node.name = request.args.get("name", node.name)
		NodeEdits.add(request.journal, request.root, parent, node)
	return node


static func _add_copy(request: _Request) -> Node:
	var root := request.root
	var original := NodeLookup.find(root, request.text("copy_of"), request)
	if original == root:
		var text := "The root cannot be copied into itself. Copy its children, or instance a scene."
		request.fail(Codes.INVALID_ARGUMENT, text)
	if request.failed or not Persistence.check_exists(root, original, request):
		return null
	var parent := _parent(request, original)
	if parent == null:
		return null
	return NodeCopy.new(root, request).add(request.journal, original, parent, request.text("name"))


static func _parent(request: _Request, original: Node) -> Node:
	var root := request.root
	var parent := root
	var selected := Selection.nodes(root)
	if request.args.has("parent_path"):
		parent = NodeLookup.find(root, request.text("parent_path"), request)
	elif selected.has(original):
		parent = original.get_parent()
	elif selected.size() > 1:
		var text := "%d nodes are selected, so the parent is unclear. Give parent_path."
		request.fail(Codes.INVALID_ARGUMENT, text % selected.size())
	elif not selected.is_empty():
		parent = selected[0]
	return parent if not request.failed and Persistence.check_node(root, parent, request) else null


static func _make_node(request: _Request) -> Node:
	if request.args.has("type"):
		return NodeFactory.of_class(request.text("type"), request)
	var scene := NodeFactory.load_scene(request.text("scene_path"), request.root, request)
	return null if scene == null else NodeFactory.instance(scene, request)
