@tool
extends "rules.gd"
## The values that a file stores for a node or a resource: whether its class or script has such a
## property, and of that type. Godot drops those that do not fit, without a word.

const _ClassMember := preload("../scripts/class_member.gd")
const Conversions := preload("../../core/conversions.gd")
const EngineMembers := preload("../code/engine_members.gd")
const _Outline := preload("../scripts/outline.gd")
const _Typer := preload("../code/typer.gd")
const UnlistedNames := preload("../code/unlisted_names.gd")

var _typers: Dictionary[String, _Typer] = {}


func check(entry: _SceneModel._Entry, type: _ValueType, label: String) -> void:
	var script_line := entry.values.script.line if entry.values.has("script") else 0
	for name in entry.values:
		if name.contains("/") or name == "script":
			continue
		var value := entry.values[name]
		var member := members.find(type, name)
		if member != null and member.kind != "property":
			member = EngineMembers.find(type.native, name)
		if member == null or member.kind != "property":
			_check_unknown(type, name, value.line, label)
		elif member.owner != null and value.line < script_line and entry.type:
			var text := "%s of %s is stored above the script, so Godot drops it. Move it below."
			report(true, _Kind.PROPERTY, value.line, text % [name, label])
		# The engine declares some of its hidden properties with a type that they do not have.
		elif value.type != TYPE_NIL and (member.owner != null or not name.begins_with("_")):
			_check_type(entry, type, member, label)


func _check_unknown(type: _ValueType, name: String, line: int, label: String) -> void:
	var is_extension := ClassDB.class_get_api_type(type.native) != ClassDB.API_CORE
	if type.is_open or is_extension or sources.member(type.outline, "_set") != null:
		return
	if EngineMembers.takes_unlisted(type.native, name):
		return
	var hint := members.hint(type, name, ["property"])
	var near := hint.trim_prefix(" Did you mean ").trim_suffix("?").split(", ")
	var is_slip := not Wording.misspelt(name, near).is_empty()
	if is_slip or not UnlistedNames.is_open(type.native):
		var owner := type.native if type.outline == null else type.outline.title()
		var text := '%s has no property "%s", so Godot drops that value of %s.%s'
		# A value that an earlier version of the script left behind does no harm.
		report(is_slip, _Kind.PROPERTY, line, text % [owner, name, label, hint], type)


func _check_type(
	entry: _SceneModel._Entry, type: _ValueType, member: _ClassMember, label: String
) -> void:
	var value := entry.values[member.name]
	var wanted := _wanted(member)
	if wanted.is_empty():
		return
	var start := "%s of %s is a %s" % [member.name, label, wanted[0].title()]
	var holds_nodes := wanted[0].extends_native("Node")
	holds_nodes = holds_nodes or wanted[0].items and wanted[0].items[0].extends_native("Node")
	var fault := ""
	if type.view != null and member.owner != null and holds_nodes:
		fault = _node_fault(entry, type, member.name, wanted[0])
	elif value.type == TYPE_OBJECT:
		var given := members.of_resource(value.text)
		if given != null and not wanted.any(_may_hold.bind(given)):
			fault = "is given a %s" % given.title()
	elif entry.linked.has(member.name):
		fault = "node_paths lists it as a node"
	elif wanted[0].is_object() or not Conversions.can_pass(value.type, _plain(wanted[0])):
		fault = "is given a %s" % type_string(value.type)
	elif member.owner != null and value.type == TYPE_FLOAT and wanted[0].native == "int":
		if value.text.to_float() != value.text.to_int():
			report(
				false, _Kind.PROPERTY, value.line, "%s, so %s is cut." % [start, value.text], type
			)
	if fault:
		report(true, _Kind.PROPERTY, value.line, "%s, but %s." % [start, fault], type)


func _node_fault(
	entry: _SceneModel._Entry, type: _ValueType, name: String, wanted: _ValueType
) -> String:
	var value := entry.values[name]
	var paths := entry.node_paths.filter(func(it: Dictionary) -> bool: return it.property == name)
	if paths.is_empty():
		return "is given a %s" % type_string(value.type) if wanted.is_object() else ""
	if not entry.linked.has(name):
		var text := 'it stays empty: the node\'s heading lacks node_paths=PackedStringArray("%s")'
		return text % name
	for held: Dictionary in paths:
		var target := members.of_node(type.view, type.view.follow(type.node, str(held.path)))
		var one := wanted if wanted.is_object() else wanted.items[0]
		if held.path and target != null and not members.may_be(target, one):
			return '"%s" leads to a %s' % [held.path, target.native]
	return ""


# Any of these will do; with none, anything.
func _wanted(member: _ClassMember) -> Array[_ValueType]:
	if member.owner == null and member.type.contains(","):
		var choices: Array[_ValueType] = []
		for name in member.type.split(","):
			choices.append_array(_Places.listed(members.declared(name, null)))
		return choices
	if member.type or member.owner == null:
		return _Places.listed(members.declared_for(member))
	if not member.is_inferred:
		return []
	var owner: _Outline = member.owner.get_ref()
	sources.note_code(owner)
	if not _typers.has(owner.path):
		_typers[owner.path] = _Typer.new(sources.of(owner.path), members, places)
	var types := _typers[owner.path].starting_at(member.value_at)
	return types if types.size() == 1 and not types[0].is_object() else _Places.listed(null)


func _may_hold(wanted: _ValueType, given: _ValueType) -> bool:
	# The editor lists an imported file by a base class of what it loads as.
	var is_listed_base := not given.resource.contains("::") and wanted.extends_native(given.native)
	return members.may_be(given, wanted) or (is_listed_base and wanted.outline == null)


static func _plain(type: _ValueType) -> int:
	return Conversions.type_named(type.native)
