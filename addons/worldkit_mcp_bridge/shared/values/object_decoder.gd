@tool
extends RefCounted
## Decodes the values that are objects: a node or a resource by its path, or a new resource by its
## type and properties.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("encoder.gd")
const EngineContainers := preload("engine_containers.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _PropertyRef := preload("property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const SceneText := preload("../../core/text/scene_text.gd")
const SizeCheck := preload("../sizes/size_check.gd")
const _Slot := preload("slot.gd")
const ThemeKeys := preload("theme_keys.gd")
const UnlistedKeys := preload("unlisted_keys.gd")
const Validator := preload("../../core/validator.gd")
const ValueChecks := preload("value_checks.gd")

var _root: Node
var _reply: _Reply
var _decode: Callable


func _init(root: Node, reply: _Reply, decode: Callable) -> void:
	_root = root
	_reply = reply
	_decode = decode


## Whether [param value] is {"type", "properties"} or {"type", "path"} for a known class.
static func is_description(value: Variant) -> bool:
	if value is not Dictionary:
		return false
	var fields: Dictionary = value
	if fields.size() != 2 or not (fields.has("properties") or fields.has("path")):
		return false
	var type := str(fields.get("type"))
	var is_node := fields.has("path") and Classes.inherits(type, "Node")
	return is_node or Classes.inherits(type, "Resource")


static func expected(slot: _Slot) -> String:
	var kind := slot.classes.replace(",", " or ") if slot.classes else "resource"
	if slot.holds_nodes():
		return 'the path of a %s from the scene root, or "null"' % kind
	return 'a %s: its res:// path, {"type": …, "properties": {…}} for a new one, or "null"' % kind


## Null for a value of no known form.
func convert(value: Variant, slot: _Slot, name: String, current: Variant) -> Object:
	var object: Object = null
	if value is String or value is NodePath:
		object = _from_path(str(value), slot.holds_nodes(), name)
	elif value is Dictionary:
		var fields: Dictionary = value
		var type := str(fields.get("type"))
		if is_description(fields) and fields.has("path"):
			object = _from_path(str(fields.path), Classes.inherits(type, "Node"), name)
		elif current is Resource and _Encoder.is_read_as(_root, current, null, fields):
			# An item of a list that is written back stays the resource that it is.
			object = current
		elif fields.has("type") and fields.size() == 1 + int(fields.has("properties")):
			object = _create(type, fields.get("properties", {}), name, current)
	if object != null and not slot.accepts(object):
		var text := "%s must be %s. The value given is a %s."
		_reply.fail(Codes.INVALID_VALUE, text % [name, expected(slot), object.get_class()])
	return object


func _from_path(path: String, is_node: bool, name: String) -> Object:
	if is_node:
		if _root == null or not Validator.has_format(path, "node_path"):
			return null
		return NodeLookup.find(_root, path, _reply)
	if not path.begins_with("res://") and not path.begins_with("uid://"):
		return null
	var file := ProjectPaths.resolve_file(path.get_slice("::", 0), _reply)
	if _reply.failed:
		return null
	var resource: Resource = null
	if path.contains("::"):
		resource = ResourceLoader.get_cached_ref(file + path.substr(path.find("::")))
	elif ResourceLoader.exists(file):
		resource = load(file)
	if resource == null:
		var text := "%s: Godot cannot load %s. If the file is new, import it first."
		_reply.fail(Codes.LOAD_FAILED, text % [name, path] + SceneText.mark_complaint(file))
	return resource


func _create(type: String, properties: Variant, name: String, current: Variant) -> Resource:
	if Classes.inherits(type, "Script"):
		var text := "%s: a value cannot hold code. Give a script's path."
		_reply.fail(Codes.INVALID_VALUE, text % name)
		return null
	var resource := Classes.instantiate(type, "Resource", _reply) as Resource
	var entries: Variant = _as_entries(properties)
	if resource == null or entries == null:
		return null
	var old: Object = current if current is Resource else null
	if "script" in entries:
		# First, since it brings other properties with it.
		var rest: Dictionary = entries
		entries = {"script": rest.script}.merged(rest)
	if resource is TileSet:
		var tile_set: Dictionary = entries
		entries = _with_sources_attached(tile_set)
	for key: Variant in entries:
		if not _fill(resource, str(key), entries[key], "%s:%s" % [name, key], old):
			return null
	for key: Variant in entries:
		ThemeKeys.check(resource, str(key), _reply)
	return resource


func _fill(resource: Resource, key: String, given: Variant, label: String, old: Object) -> bool:
	var decode := func(slot: _Slot) -> Variant: return _decode.call(given, slot, label, null)
	var add_key := func(holder: Resource, name: String) -> bool:
		var is_allowed := SizeCheck.allows_key(holder, name, given, _reply)
		return is_allowed and UnlistedKeys.add(holder, name, given, decode)
	var property := _PropertyRef.new(resource, key, _reply, add_key)
	if not _reply.failed and (property.home or key == "resource_path"):
		var text := "%s would change another, saved resource. Set it on its own."
		_reply.fail(Codes.INVALID_VALUE, text % label)
	if _reply.failed:
		return false
	var is_kept := old != null and old.get_class() == resource.get_class() and not property.is_new
	var before: Variant = old.get(key) if is_kept else property.read()
	if property.is_new and before is Resource:
		return true
	var value: Variant = _decode.call(given, property.slot, label, before)
	if typeof(value) >= TYPE_DICTIONARY:
		var containers := EngineContainers.new(_decode, _reply)
		value = containers.completed(property.holder, property.name, value, label)
	if value is Script and key == "script":
		var script: Script = value
		ValueChecks.check_script(script, resource, _reply)
	elif Engine.is_editor_hint():
		ValueChecks.check_savable(value, property.slot, _root, _reply)
	if not _reply.failed and property.write_checked(value, property.read(), label, _reply):
		ValueChecks.check_range(property, label, _reply)
	return not _reply.failed


# A tile has the keys of its TileSet's layers, so each source joins empty and is filled in place.
func _with_sources_attached(entries: Dictionary) -> Dictionary:
	var layers := {}
	var sources := {}
	for key: Variant in entries:
		var given: Variant = entries[key]
		var is_source := str(key).begins_with("sources/") and is_description(given)
		var inner: Variant = null
		if is_source and "properties" in given:
			inner = _as_entries(given.properties)
		if inner == null:
			layers[key] = given
			continue
		sources[key] = {"type": given.type}
		for name: Variant in inner:
			sources["%s:%s" % [key, name]] = inner[name]
	return layers.merged(sources)


# Properties come as an object, or as a list of name and value.
func _as_entries(properties: Variant) -> Variant:
	if properties is not Array:
		return properties if properties is Dictionary else null
	var entries := {}
	for entry: Variant in properties:
		if entry is not Dictionary or "name" not in entry or "value" not in entry:
			return null
		entries[entry.name] = entry.value
	return entries
