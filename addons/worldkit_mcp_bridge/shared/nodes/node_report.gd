@tool
extends RefCounted
## Answers godot_get_node, in the editor and in the game alike.

const AnimationReader := preload("../animation/animation_reader.gd")
const _Bounds := preload("../space/bounds.gd")
const CellReader := preload("../cells/cell_reader.gd")
const Connections := preload("connections.gd")
const _Encoder := preload("../values/encoder.gd")
const Equality := preload("../values/equality.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _IncomingSignal := preload("../../generated/types/incoming_signal.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const NodeRows := preload("node_rows.gd")
const NodeTraits := preload("node_traits.gd")
const PropertyList := preload("../values/property_list.gd")
const _PropertyRef := preload("../values/property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const ScriptVariables := preload("script_variables.gd")

const MAX_LISTED := 48


static func answer(root: Node, node: Node, args: _GetNode._Args, reply: _Reply) -> _GetNode._Result:
	var values := properties(root, node, args.properties, reply)
	var groups := NodeTraits.groups(node)
	_limit(groups, "groups", reply)
	var row := NodeRows.of(root, node)
	var result := _GetNode._Result.new(row, values, groups, _connections(root, node, reply))
	result.incoming = _incoming(root, node, reply)
	result.has_incoming = not result.incoming.is_empty()
	if not Engine.is_editor_hint():
		var variables := ScriptVariables.of_properties(root, node, values.keys(), reply)
		if variables:
			result.variables = variables
	var is_overview := args.properties.is_empty() or args.properties.has("*")
	if is_overview:
		var bounds := _Bounds.new(node)
		if bounds.needs_showing:
			reply.warn("No bounds: controls and CSG shapes get their size when the scene is shown.")
		elif bounds.value != null:
			result.bounds = var_to_str(bounds.value)
		if not bounds.is_whole:
			result.bounds_truncated = true
		if node is AnimationMixer:
			result.animations = AnimationReader.summaries(node as AnimationMixer, reply)
	if is_overview or not args.region.is_empty():
		CellReader.add_to(result, node, args.region, reply)
	if args.has_animation:
		result.animation = AnimationReader.read(root, node, args.animation, args.first_key, reply)
	reply.say("%s is a %s." % [row.path, row.type])
	return result


## Name → encoded value. No [param names] means the changed properties, and "*" all of them.
static func properties(
	root: Node, node: Node, names: PackedStringArray, reply: _Reply
) -> Dictionary:
	var encoder := _Encoder.new(root, _Encoder.BRIEF if names.is_empty() else _Encoder.WHOLE)
	var values := {}
	encoder.cuts_packed = true
	if names.is_empty() or names.has("*"):
		# To compare a property with its default, PropertyList reads it, and reading a grid's data
		# encodes every cell. So such nodes are compared here, where that data is passed over.
		var has_own_reports := node is TileMapLayer or node is GridMap or node is AnimationMixer
		var compares_here := names.is_empty() and has_own_reports
		for info in PropertyList.shown(node, names.is_empty() and not compares_here):
			if _has_own_report(node, info):
				if names or info.type == TYPE_OBJECT:
					var kind: String = info.hint_string if info.hint_string else info.name
					values[info.name] = "%s%s>" % [_Encoder.CUT, kind]
			elif not compares_here:
				values[info.name] = encoder.encode_property(node, info)
			elif not Equality.exact(node.get(str(info.name)), PropertyList.default_of(node, info)):
				values[info.name] = encoder.encode_property(node, info)
		var script: Script = null if Engine.is_editor_hint() else node.get_script()
		for info: Dictionary in PropertyList.statics(script).values():
			values[info.name] = encoder.encode_property(node, info)
	encoder.cuts_packed = false
	for name in names:
		if NodeTraits.handles(node, name):
			values[name] = NodeTraits.read(root, node, name)
		elif name != "*":
			var property := _PropertyRef.new(node, name, reply)
			if reply.failed:
				return {}
			values[name] = encoder.encode(property.read(), property.slot)
	if encoder.has_cut:
		reply.warn(_Encoder.CUT_WARNING)
	return values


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


static func _connections(root: Node, node: Node, reply: _Reply) -> Array[_GetNode._Signal]:
	var found: Array[_GetNode._Signal] = []
	for connection in Connections.listed_from(node):
		var emitted: Signal = connection.signal
		var callable: Callable = connection.callable
		var is_in_code: bool = not connection.flags & CONNECT_PERSIST
		if is_in_code or callable.get_object() is Node:
			var path := _name_of(root, callable.get_object())
			found.append(_GetNode._Signal.new(emitted.get_name(), path, callable.get_method()))
			if is_in_code:
				found[-1].in_code = true
	_limit(found, "connections", reply)
	return found


static func _incoming(root: Node, node: Node, reply: _Reply) -> Array[_IncomingSignal]:
	var found: Array[_IncomingSignal] = []
	for connection in node.get_incoming_connections():
		var emitted: Signal = connection.signal
		var callable: Callable = connection.callable
		var source := emitted.get_object()
		var is_in_code := Connections.is_made_in_game(connection)
		var is_saved: bool = connection.flags & CONNECT_PERSIST and source is Node
		if is_in_code or (is_saved and _name_of(root, source)):
			var path := _name_of(root, source)
			found.append(_IncomingSignal.new(path, emitted.get_name(), callable.get_method()))
			if is_in_code:
				found[-1].in_code = true
	_limit(found, "incoming connections", reply)
	return found


# Empty for a deleted node, which the undo history keeps with its connections. What is no node goes
# by its file, its script or its class.
static func _name_of(root: Node, object: Object) -> String:
	var node := object as Node
	if node != null:
		return NodeLookup.path_of(root, node) if NodeLookup.is_present(root, node) else ""
	var script: Script = object.get_script()
	var file := (
		object as Resource if object is Resource and object.get(&"resource_path") else script
	)
	return (
		file.resource_path if file != null and file.resource_path else "<%s>" % object.get_class()
	)


static func _limit(items: Array, what: String, reply: _Reply) -> void:
	if items.size() > MAX_LISTED:
		reply.warn("Only the first %d of %d %s are listed." % [MAX_LISTED, items.size(), what])
		items.resize(MAX_LISTED)
