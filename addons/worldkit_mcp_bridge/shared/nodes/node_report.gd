@tool
extends RefCounted
## Describes nodes, in the editor and in the game alike.

const AnimationReader := preload("../animation/animation_reader.gd")
const Bounds := preload("../space/bounds.gd")
const CellReader := preload("../cells/cell_reader.gd")
const Connections := preload("connections.gd")
const _Encoder := preload("../values/encoder.gd")
const Equality := preload("../values/equality.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const NodeTraits := preload("node_traits.gd")
const PropertyList := preload("../values/property_list.gd")
const _PropertyRef := preload("../values/property_ref.gd")
const _Reply := preload("../../core/reply.gd")

const MAX_LISTED := 48


static func row(root: Node, node: Node) -> Dictionary:
	var result := {"path": NodeLookup.path_of(root, node), "type": node.get_class()}
	if node.get_child_count() > 0:
		result.child_count = node.get_child_count()
	var script: Script = node.get_script()
	if script != null:
		result.script = script.resource_path
	if node != root:
		if not node.scene_file_path.is_empty():
			result.instance = node.scene_file_path
		if node.owner != root:
			result.instanced = true
	return result


## Succeeds with the result of godot_get_node for its [param args].
static func answer(root: Node, node: Node, args: Dictionary, reply: _Reply) -> void:
	var names: Array = args.get("properties", [])
	var is_overview := names.is_empty() or names.has("*")
	var result := details(root, node, names, reply)
	if is_overview:
		result.merge(Bounds.report(node))
		result.merge(AnimationReader.overview(node, reply))
	var region: Array = args.get("region", [])
	if is_overview or not region.is_empty():
		result.merge(CellReader.report(node, region, reply))
	if args.has("animation"):
		var first_key: int = args.get("first_key", 0)
		result.animation = AnimationReader.read(root, node, str(args.animation), first_key, reply)
	reply.succeed("%s is a %s." % [result.path, result.type], result)


## A node's row, properties, groups and connections. No [param names] means the changed properties.
static func details(root: Node, node: Node, names: Array, reply: _Reply) -> Dictionary:
	var result := row(root, node)
	result.properties = properties(root, node, names, reply)
	result.groups = _bounded(NodeTraits.groups(node), "groups", reply)
	result.signals = _connections(root, node, reply)
	return result


static func properties(root: Node, node: Node, names: Array, reply: _Reply) -> Dictionary:
	var encoder := _Encoder.new(root, _Encoder.BRIEF if names.is_empty() else _Encoder.WHOLE)
	var values := {}
	if names.is_empty() or names.has("*"):
		# Comparing a value with its default gets it, which encodes all of a grid's cells.
		var has_own_reports := node is TileMapLayer or node is GridMap or node is AnimationMixer
		for info in PropertyList.shown(node, names.is_empty() and not has_own_reports):
			if _has_own_report(node, info):
				if names or info.type == TYPE_OBJECT:
					var kind: String = info.hint_string if info.hint_string else info.name
					values[info.name] = "%s%s>" % [_Encoder.CUT, kind]
			elif names or not _is_default(node, info):
				values[info.name] = encoder.encode_property(node, info)
	for name: String in names:
		if NodeTraits.handles(node, name):
			values[name] = NodeTraits.read(root, node, name)
		elif name != "*":
			var property := _PropertyRef.new(node, name, reply)
			if reply.failed:
				return {}
			values[name] = encoder.encode(property.read(), property.slot)
	if encoder.has_cut:
		reply.warn("Large values are cut. Ask for one by name; a cut value written back is kept.")
	return values


static func _is_default(node: Node, info: Dictionary) -> bool:
	return Equality.exact(node.get(str(info.name)), PropertyList.default_of(node, info))


# Cells, palettes and animations have forms of their own, far shorter and quicker to make than
# those of the data that Godot stores. Asked for by name, that data is still given.
static func _has_own_report(node: Node, info: Dictionary) -> bool:
	var name: String = info.name
	var is_grid := node is TileMapLayer or node is GridMap
	if is_grid and name in ["tile_map_data", "data"]:
		return info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE == 0
	var is_library := node is AnimationMixer and name.begins_with("libraries/")
	if is_library or (is_grid and name in ["tile_set", "mesh_library"]):
		var resource: Resource = node.get(name) if info.type == TYPE_OBJECT else null
		return resource != null and resource.is_built_in()
	return false


static func _connections(root: Node, node: Node, reply: _Reply) -> Array:
	var found := []
	for connection in Connections.saved_from(node):
		var emitted: Signal = connection.signal
		var callable: Callable = connection.callable
		var receiver := callable.get_object() as Node
		if receiver != null:
			var path := NodeLookup.path_of(root, receiver) if receiver.is_inside_tree() else ""
			var method := callable.get_method()
			found.append({"signal": emitted.get_name(), "receiver_path": path, "method": method})
	return _bounded(found, "connections", reply)


static func _bounded(items: Array, what: String, reply: _Reply) -> Array:
	if items.size() > MAX_LISTED:
		reply.warn("Only the first %d of %d %s are listed." % [MAX_LISTED, items.size(), what])
	return items.slice(0, MAX_LISTED)
