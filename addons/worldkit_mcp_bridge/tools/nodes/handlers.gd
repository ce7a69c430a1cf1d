@tool
extends RefCounted
## Creating nodes and setting their properties.

const Codes := preload("../../generated/codes.gd")
const _CreateNode := preload("../../generated/tools/create_node.gd")
const _Drop := preload("../drop.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const _NodeCopy := preload("node_copy.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("../../editor/nodes/node_origins.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const _Refactoring := preload("../../editor/refactoring/refactoring.gd")
const _Request := preload("../request.gd")
const _SceneWriter := preload("scene_writer.gd")
const Selection := preload("../../editor/state/selection.gd")
const _Services := preload("../../editor/services.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")
const _SharedFiles := preload("../../editor/scenes/shared_files.gd")
const _TraitWriter := preload("../../editor/nodes/trait_writer.gd")

var _files: _FileIndex
var _shared_files: _SharedFiles


func _init(services: _Services) -> void:
	_files = services.files
	_shared_files = services.scenes.shared_files


func godot_create_node(args: _CreateNode._Args, request: _Request) -> _CreateNode._Result:
	if [args.type, args.scene_path, args.copy_of].count("") != 2:
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of type, scene_path and copy_of.")
		return null
	var node := _add_copy(args, request) if args.has_copy_of else _add_new(args, request)
	if node == null:
		return null
	if args.has_name and node.name != args.name:
		request.warn('The name "%s" was taken, so the node is "%s".' % [args.name, node.name])
	var names: Array[String] = []
	if args.properties:
		request.write_guard.begin(node)
	for property in args.properties:
		if _TraitWriter.handles(node, property.name):
			_trait_writer(request).write(node, property.name, property.value)
		else:
			_scene_writer(request).write(node, property.name, property.value)
			names.append(property.name)
		if request.failed:
			return null
	if names:
		request.write_guard.finish(names, request)
	request.write_guard.keep_layout(node, request)
	var path := NodeLookup.path_of(request.root, node)
	request.say("Created %s." % path)
	var result := _CreateNode._Result.new(path, node.get_class())
	if args.has_drop_onto and not request.failed:
		var drop := _Drop.new(request)
		if drop.find_ground(args.drop_onto, node):
			result.landed = drop.land(node)
	return result


func godot_set_property(args: _SetProperty._Args, request: _Request) -> _SetProperty._Result:
	var node := request.node_at(args.node_path)
	if node == null or not Persistence.check_node(request.root, node, request):
		return null
	if _TraitWriter.handles(node, args.property):
		return _set_trait(node, args, request)
	if not request.write_guard.concerns(node, args.property, args.value):
		return _scene_writer(request).answer(node, args)
	request.write_guard.begin(node)
	var result := _scene_writer(request).answer(node, args)
	request.write_guard.finish([args.property], request)
	return result


func _set_trait(node: Node, args: _SetProperty._Args, request: _Request) -> _SetProperty._Result:
	var writer := _trait_writer(request)
	var previous: Variant = writer.read(node, args.property)
	writer.write(node, args.property, args.value)
	if request.failed:
		return null
	request.write_guard.keep_layout(node, request)
	var value: Variant = writer.read(node, args.property)
	if args.property == _TraitWriter.UNIQUE and previous and not value:
		var refactoring := _Refactoring.of(request.root, _files, request.journal, request.scratch)
		refactoring.note_lost_unique_name(node, request)
	var text := "Set %s of %s." if value != previous else "%s of %s has that value already."
	request.say(text % [args.property, node.name])
	return _SetProperty._Result.new(args.node_path, args.property, value, previous)


func _scene_writer(request: _Request) -> _SceneWriter:
	return request.scratch.helper(_SceneWriter, [request, _shared_files])


static func _trait_writer(request: _Request) -> _TraitWriter:
	var origins: _NodeOrigins = request.scratch.helper(_NodeOrigins, [request.root])
	return _TraitWriter.new(request.root, request.journal, origins, request)


static func _add_new(args: _CreateNode._Args, request: _Request) -> Node:
	var parent := _parent(args, request, null)
	var node := null if parent == null else _make_node(args, request) as Node
	if node != null:
		node.name = args.name if args.has_name else String(node.name)
		NodeEdits.add(request.journal, request.root, parent, node)
	return node


static func _add_copy(args: _CreateNode._Args, request: _Request) -> Node:
	var root := request.root
	var original := NodeLookup.find(root, args.copy_of, request)
	if original == root:
		var text := "The root cannot be copied into itself. Copy its children, or instance a scene."
		request.fail(Codes.INVALID_ARGUMENT, text)
	if request.failed or not Persistence.check_exists(root, original, request):
		return null
	var parent := _parent(args, request, original)
	var tally: _NodeCopy._Tally = request.scratch.helper(_NodeCopy._Tally, [])
	if parent == null or not tally.admits(original, request):
		return null
	return _NodeCopy.new(root, request).add(request.journal, original, parent, args.name)


static func _parent(args: _CreateNode._Args, request: _Request, original: Node) -> Node:
	var root := request.root
	var parent := root
	var selected := Selection.nodes(root)
	if args.has_parent_path:
		parent = NodeLookup.find(root, args.parent_path, request)
	elif selected.has(original):
		parent = original.get_parent()
	elif selected.size() > 1:
		var text := "%d nodes are selected, so the parent is unclear. Give parent_path."
		request.fail(Codes.INVALID_ARGUMENT, text % selected.size())
	elif not selected.is_empty():
		parent = selected[0]
	return parent if not request.failed and Persistence.check_node(root, parent, request) else null


static func _make_node(args: _CreateNode._Args, request: _Request) -> Node:
	if args.has_type:
		return NodeFactory.of_class(args.type, request)
	var scene := NodeFactory.load_scene(args.scene_path, request.root, request)
	return null if scene == null else NodeFactory.instance(scene, request)
