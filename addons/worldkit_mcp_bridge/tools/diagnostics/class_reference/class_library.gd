@tool
extends RefCounted
## Finds a class by its name, whether it is the engine's, a script's or an autoload's.

const _ClassMember := preload("../../../editor/scripts/class_member.gd")
const Codes := preload("../../../generated/codes.gd")
const EngineClass := preload("engine_class.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const Renames := preload("renames.gd")
const _Reply := preload("../../../core/reply.gd")
const Wording := preload("../../../core/wording.gd")

const GLOBAL_SCOPES: Array[String] = ["@GlobalScope", "@GDScript"]


## A script if it has an outline, and otherwise the engine class that [member doc] describes.
class _Class:
	var name: String
	var doc: Dictionary
	var outline: _Outline

	func _init(engine_doc: Dictionary, script_outline: _Outline = null) -> void:
		doc = engine_doc
		outline = script_outline
		if outline == null:
			name = doc.name
		else:
			name = outline.global_name if outline.global_name else outline.path

	func description() -> String:
		return EngineClass.description(doc) if outline == null else outline.description

	func members() -> Array[_ClassMember]:
		return EngineClass.members(doc) if outline == null else outline.members

	## Several for overloads.
	func members_named(wanted: String) -> Array[_ClassMember]:
		var found: Array[_ClassMember] = []
		for member in members():
			if member.name in [wanted, "@" + wanted] or wanted in member.accessors:
				found.append(member)
		return found


var _docs: Dictionary[String, Dictionary]
var _outlines := _Outlines.new()


func _init(engine_docs: Dictionary[String, Dictionary]) -> void:
	_docs = engine_docs


## The class, then its bases.
func lineage(name: String, reply: _Reply) -> Array[_Class]:
	var classes: Array[_Class] = []
	var native := name
	var path := _script_path(name, reply)
	for outline in _outlines.lineage(path):
		classes.append(_Class.new({}, outline))
		native = outline.base
	while _docs.has(native) or ClassDB.class_exists(native):
		var doc := _docs[native] if _docs.has(native) else EngineClass.doc_from_class_db(native)
		classes.append(_Class.new(doc))
		native = doc.get("inherits", "")
	if classes.is_empty() and not path.is_empty():
		reply.fail(Codes.UNSUPPORTED, "%s is no GDScript. Use godot_read_resource." % path)
	elif classes.is_empty():
		var text := "There is no class %s.%s" % [Wording.quoted(name), _hint(name)]
		reply.fail(Codes.UNKNOWN_CLASS, text)
	return classes


func _script_path(name: String, reply: _Reply) -> String:
	if name.contains("://"):
		return ProjectPaths.resolve_file(name, reply)
	var autoload := str(ProjectSettings.get_setting("autoload/" + name, "")).trim_prefix("*")
	if autoload.is_empty():
		return _outlines.path_of_class(name)
	return ProjectPaths.resolve_file(autoload, reply)


func _hint(name: String) -> String:
	for scope in GLOBAL_SCOPES:
		if _docs.has(scope) and not _Class.new(_docs[scope]).members_named(name).is_empty():
			return " It is a member of %s; give that as name." % scope
	var known := _outlines.class_names()
	known += PackedStringArray(_docs.keys()) if _docs else ClassDB.get_class_list()
	var hint := Renames.hint(name)
	if hint.is_empty():
		hint = Wording.did_you_mean(name, known)
	return hint if hint else " If its script is new, call godot_import_files first."
