@tool
extends RefCounted
## What a client means by a symbol: a class, an autoload, a member, a group or an input action.

const _ClassMember := preload("../../../editor/scripts/class_member.gd")
const Codes := preload("../../../generated/codes.gd")
const EngineMembers := preload("../../../editor/code/engine_members.gd")
const Facts := preload("../../../editor/code/facts.gd")
const _Members := preload("../../../editor/code/members.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Places := preload("../../../editor/code/places.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const _Reply := preload("../../../core/reply.gd")
const _Sources := preload("../../../editor/code/sources.gd")
const _ValueType := preload("../../../editor/code/value_type.gd")
const Wording := preload("../../../core/wording.gd")

enum _Kind { CLASS, AUTOLOAD, MEMBER, ENUM_VALUE, GROUP, ACTION }

const ALL_KINDS: Array[String] = ["property", "method", "signal", "constant", "enum", "class"]

var kind: _Kind
var name: String
## Of a member: its first declaration, which overrides follow, and an object of that class. Of a
## named enum's value: that enum.
var member: _ClassMember
var owner: _ValueType
var members: _Members
var places: _Places

var _sources: _Sources


## The name that every use has in it, which is known before the project is read.
static func name_in(given: String) -> String:
	if given.begins_with("group:") or given.begins_with("action:"):
		return given.substr(given.find(":") + 1)
	var plain := given.strip_edges().trim_suffix("()")
	return plain.substr(maxi(plain.rfind("."), plain.rfind(":")) + 1)


## The names in an enum of a script.
static func values_of(enumeration: _ClassMember) -> Array:
	var outline: _Outline = enumeration.owner.get_ref()
	return Array(outline.tokens.items(enumeration.at + 1)).map(outline.tokens.text)


func _init(sources: _Sources) -> void:
	_sources = sources
	members = _Members.new(sources)
	places = _Places.new(members)


func resolve(given: String, reply: _Reply) -> bool:
	name = name_in(given)
	var plain := given.strip_edges().trim_suffix("()")
	if given.begins_with("group:"):
		_resolve_group(reply)
	elif given.begins_with("action:"):
		_resolve_action(reply)
	elif plain.contains("://"):
		_resolve_in_file(plain, reply)
	elif plain != name:
		var names := plain.split(".")
		_resolve_member(_class_named(names[0], reply), names.slice(1), reply)
	elif _sources.autoload(name) or _sources.path_of_class(name):
		kind = _Kind.AUTOLOAD if _sources.autoload(name) else _Kind.CLASS
	else:
		_fail_global(name, reply)
	return not reply.failed


## Call once further scenes have been loaded.
func forget_scenes() -> void:
	places = _Places.new(members)


func take_member(type: _ValueType, found: _ClassMember) -> void:
	kind = _Kind.MEMBER
	name = found.name
	member = first_of(found)
	owner = type
	if member.owner != null:
		var outline: _Outline = member.owner.get_ref()
		owner = members.instance_of(outline)


## The declaration that this one overrides, and so on upwards; else itself.
func first_of(declared: _ClassMember) -> _ClassMember:
	if declared.owner == null:
		return declared
	var outline: _Outline = declared.owner.get_ref()
	var first := declared
	for base in _sources.lineage_of(outline):
		first = base.by_name.get(declared.name, first)
	var engines := EngineMembers.find(_sources.native_base_of(outline), declared.name)
	return engines if engines != null and engines.kind == first.kind else first


func is_it(declared: _ClassMember) -> bool:
	return declared != null and first_of(declared) == member


func _resolve_group(reply: _Reply) -> void:
	kind = _Kind.GROUP
	var is_declared := ProjectSettings.has_setting("global_group/" + name)
	if not (is_declared or _sources.has_fact(Facts.GROUP + name) or _is_in_string()):
		var known := _sources.names_of(Facts.GROUP) + _sources.names_of(Facts.MAKES + "group/")
		_fail('The project has no group "%s".' % name, known, reply)


func _resolve_action(reply: _Reply) -> void:
	kind = _Kind.ACTION
	if not ProjectSettings.has_setting("input/" + name) and not _is_in_string():
		_fail('The project has no input action "%s".' % name, Facts.actions(), reply)


func _is_in_string() -> bool:
	return not name.is_empty() and _sources.has_fact(Facts.STRING + name)


func _resolve_in_file(given: String, reply: _Reply) -> void:
	var cut := given.rfind(":")
	var has_member := cut > given.find("://")
	var script := given.left(cut) if has_member else given
	var path := ProjectPaths.resolve_file(script.get_slice("::", 0), reply)
	var outline := _sources.of(path + script.substr(script.get_slice("::", 0).length()))
	if reply.failed:
		return
	var type := places.root_of(path) if outline == null else members.instance_of(outline)
	if type == null:
		reply.fail(Codes.INVALID_ARGUMENT, "%s is no GDScript, nor a scene. Name one." % path)
	elif has_member:
		_resolve_member(type, given.substr(cut + 1).split("."), reply)
	elif outline != null and outline.global_name:
		kind = _Kind.CLASS
		name = outline.global_name
	else:
		var text := (
			'%s has no class_name. Name a member, as in "%s:speed". For the file itself, see'
		)
		text += " godot_list_resources with uses, and godot_move_file."
		reply.fail(Codes.INVALID_ARGUMENT, text % [path, path])


func _class_named(global: String, reply: _Reply) -> _ValueType:
	var type := (
		places.autoload(global) if _sources.autoload(global) else members.declared(global, null)
	)
	if type == null or not type.is_object():
		_fail_global(global, reply)
	return type


func _resolve_member(start: _ValueType, names: PackedStringArray, reply: _Reply) -> void:
	var type := start
	for index in 0 if reply.failed else names.size():
		var found := members.find(type, names[index])
		var is_enum := found != null and found.kind == "enum" and found.owner != null
		if is_enum and index == names.size() - 2:
			_take_value(type, found, names[-1], reply)
			return
		var inner := null if found == null or found.owner == null else _sources.class_of(found)
		if found == null or (inner == null and index < names.size() - 1):
			var hint := members.hint(type, names[index], ALL_KINDS)
			var text := '%s has no member "%s".%s' if found == null else '%s.%s is no class.%s'
			reply.fail(Codes.SYMBOL_NOT_FOUND, text % [type.title(), names[index], hint])
			return
		if index == names.size() - 1:
			take_member(type, found)
		else:
			type = members.instance_of(inner)


func _take_value(type: _ValueType, found: _ClassMember, value: String, reply: _Reply) -> void:
	take_member(type, found)
	kind = _Kind.ENUM_VALUE
	name = value
	if value not in values_of(found):
		_fail('%s has no value "%s".' % [found.name, value], values_of(found), reply)


func _fail_global(global: String, reply: _Reply) -> void:
	var spellings := PackedStringArray()
	for path: String in _sources.providers(Facts.DECLARES + global):
		if _sources.of(path) != null:
			var title := _sources.of(path).global_name
			spellings.append(title + "." + global if title else path + ":" + global)
	if _sources.has_fact(Facts.GROUP + global):
		spellings.append("group:" + global)
	if ProjectSettings.has_setting("input/" + global):
		spellings.append("action:" + global)
	var text := 'The project has no class or autoload "%s".' % global
	if spellings:
		reply.fail(Codes.SYMBOL_NOT_FOUND, "%s Name it as %s." % [text, Wording.listed(spellings)])
	_fail(text, _sources.class_paths.keys() + _sources.autoloads.keys(), reply, global)


func _fail(text: String, known: PackedStringArray, reply: _Reply, wrong := name) -> void:
	var hint := Wording.did_you_mean(wrong, known)
	reply.fail(Codes.SYMBOL_NOT_FOUND, text + (hint if hint else " Search for it as text."))
