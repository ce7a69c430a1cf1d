@tool
extends RefCounted
## One answer of godot_get_class, about a class of the engine, of a script or of an autoload.

const Codes := preload("../../../generated/codes.gd")
const _Cursors := preload("../../../core/cursors.gd")
const EngineClass := preload("engine_class.gd")
const GDScriptCompiler := preload("../../../editor/scripts/gdscript_compiler.gd")
const _GetClass := preload("../../../generated/tools/get_class.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Page := preload("../../../core/page.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const _Reply := preload("../../../core/reply.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")
const Wording := preload("../../../core/wording.gd")

const GLOBAL_SCOPES: Array[String] = ["@GlobalScope", "@GDScript"]
const OVERVIEW_DESCRIPTION := 1500
const MEMBER_DESCRIPTION := 7000
const OVERVIEW_BYTES := 12_000
## Godot 3's name → Godot 4's, where the compiler has no hint: more than the name changed.
const REPLACED: Dictionary[String, String] = {
	"File": "FileAccess",
	"Directory": "DirAccess",
	"YSort": "Node2D with y_sort_enabled",
	"SceneTreeTween": "Tween",
	"DynamicFont": "FontFile",
	"instance": "instantiate",
	"yield": "the await keyword",
	"funcref": "Callable",
	"interpolate_property": "tween_property",
	"move_and_slide_with_snap": "move_and_slide with floor_snap_length",
	"pause_mode": "process_mode",
	"update": "queue_redraw",
	"translation": "position",
	"rect_size": "size",
	"rect_position": "position",
}

static var _compiler_hint := RegEx.create_from_string(r'Did you mean to use "(\w+)')

var _docs: Dictionary[String, Dictionary]
var _reply: _Reply
var _outlines := _Outlines.new()
## The class, then its bases: first the scripts, then the engine's classes.
var _scripts: Array[_Outline]
var _names: Array[String] = []


## Fails [param reply] if there is no such class.
func _init(name: String, engine_docs: Dictionary[String, Dictionary], reply: _Reply) -> void:
	_docs = engine_docs
	_reply = reply
	var path := _script_path(name)
	_scripts = _outlines.lineage(path)
	for outline in _scripts:
		_names.append(outline.global_name if outline.global_name else outline.path)
	var native := _scripts[-1].base if _scripts else name
	while _docs.has(native) or ClassDB.class_exists(native):
		_names.append(native)
		native = _doc_of(native).get("inherits", "")
	if _names.is_empty() and not path.is_empty():
		reply.fail(Codes.UNSUPPORTED, "%s is no GDScript. Use godot_read_resource." % path)
	elif _names.is_empty():
		var text := "There is no class %s.%s" % [Wording.quoted(name), _class_hint(name)]
		reply.fail(Codes.UNKNOWN_CLASS, text)


## One page of the class's own members.
func overview(cursor: String, cursors: _Cursors) -> _GetClass._Result:
	var members := _members(0)
	var scope := "class %s" % _names[0]
	var start: int = cursors.resume(cursor, scope, _reply).get("at", 0) if cursor else 0
	var result := _heading(0)
	if start == 0:
		var about := _scripts[0].description if _scripts else EngineClass.about(_doc_of(_names[0]))
		result.description = EngineClass.plain(about, OVERVIEW_DESCRIPTION)
	var page := _Page.new(members.size(), OVERVIEW_BYTES)
	var by_kind: Dictionary[String, _GetClass._Member] = {}
	for index in range(start, members.size()):
		var member := members[index]
		if member.is_enum_value:
			continue
		if not page.add(member.signature):
			result.truncated = true
			result.cursor = cursors.issue(scope, {"at": index})
			break
		if not by_kind.has(member.kind):
			by_kind[member.kind] = _GetClass._Member.new(member.kind, [])
		by_kind[member.kind].signatures.append(member.signature)
	result.members = by_kind.values()
	var text := "The own members of %s. Give member for a description, or an inherited one."
	_reply.say(text % result.name)
	return result


## One member in full, from the nearest class that has it.
func detail(name: String) -> _GetClass._Result:
	var owner := -1
	var found: Array[_Outline._ClassMember] = []
	for index in _names.size():
		var own: Array[_Outline._ClassMember] = _members(index).filter(_is_named.bind(name))
		if own.is_empty():
			continue
		owner = index
		# A theme item hides nothing: Button has the style "pressed", and inherits that signal.
		if not own[0].kind.begins_with("theme_"):
			found = own + found
			break
		found += own
	if found.is_empty():
		var parts := [_names[0], Wording.quoted(name), _member_hint(name)]
		_reply.fail(Codes.MEMBER_NOT_FOUND, "%s has no member %s.%s" % parts)
		return null
	var result := _heading(owner)
	for member in found:
		var row := _GetClass._Member.new(member.kind, [member.signature])
		row.description = EngineClass.plain(member.description, MEMBER_DESCRIPTION)
		result.members.append(row)
	_reply.say("%s.%s" % [result.name, found[0].name])
	return result


# Of the class that is [param level] steps up the line of inheritance.
func _members(level: int) -> Array[_Outline._ClassMember]:
	if level < _scripts.size():
		return _scripts[level].members
	return EngineClass.members(_doc_of(_names[level]))


func _heading(level: int) -> _GetClass._Result:
	var result := _GetClass._Result.new(_names[level], _names.slice(level + 1), [], false)
	if level < _scripts.size():
		result.path = _scripts[level].path
	return result


func _doc_of(native: String) -> Dictionary:
	return _docs[native] if _docs.has(native) else EngineClass.doc_from_class_db(native)


func _script_path(name: String) -> String:
	if name.contains("://"):
		return ProjectPaths.resolve_file(name, _reply)
	var autoload := str(ProjectSettings.get_setting("autoload/" + name, "")).trim_prefix("*")
	if autoload.is_empty():
		return _outlines.path_of_class(name)
	return ProjectPaths.resolve_file(autoload, _reply)


func _class_hint(name: String) -> String:
	for scope in GLOBAL_SCOPES:
		if _docs.has(scope) and EngineClass.members(_docs[scope]).any(_is_named.bind(name)):
			return " It is a member of %s; give that as name." % scope
	var known := PackedStringArray(_outlines.class_paths.keys())
	known += PackedStringArray(_docs.keys()) if _docs else ClassDB.get_class_list()
	var hint := _rename_hint(name)
	if hint.is_empty():
		hint = Wording.did_you_mean(name, known)
	return hint if hint else " If its script is new, call godot_import_files first."


func _member_hint(name: String) -> String:
	var names := {}
	for level in _names.size():
		for member in _members(level):
			names[member.name] = true
	var hint := _rename_hint(name) + Wording.did_you_mean(name, PackedStringArray(names.keys()))
	return hint if hint else " Leave out member to see them all."


# A sentence with a leading space; empty for a name that was not renamed.
static func _rename_hint(old_name: String) -> String:
	var new_name: String = REPLACED.get(old_name, "")
	if new_name.is_empty() and old_name.is_valid_ascii_identifier():
		# The engine has the full table, and shows it only in its error messages.
		var source := "func _probe():\n\tprint({name})\n\t{name}()\n".format({"name": old_name})
		for fault in GDScriptCompiler.diagnose("res://old_name.gd", _ScriptTokens.new(source)):
			var found := _compiler_hint.search(fault.message)
			if found != null and new_name.is_empty():
				new_name = found.get_string(1)
	return "" if new_name.is_empty() else " Godot 3's %s is now %s." % [old_name, new_name]


static func _is_named(member: _Outline._ClassMember, name: String) -> bool:
	return member.name in [name, "@" + name] or name in member.accessors
