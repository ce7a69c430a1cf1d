@tool
extends RefCounted
## Looks up engine and project classes alike.

const Codes := preload("../../../generated/codes.gd")
const EngineClass := preload("engine_class.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const Renames := preload("renames.gd")
const _Reply := preload("../../../core/reply.gd")
const Wording := preload("../../../core/wording.gd")

const GLOBAL_SCOPES: Array[String] = ["@GlobalScope", "@GDScript"]

var _docs: Dictionary[String, Dictionary]
var _outlines := _Outlines.new()


func _init(engine_docs: Dictionary[String, Dictionary]) -> void:
	_docs = engine_docs


## The class, then its bases. Each has `name`, and `doc` or `outline`.
func lineage(name: String, reply: _Reply) -> Array[Dictionary]:
	var line: Array[Dictionary] = []
	var native := name
	var path := _script_path(name, reply)
	for outline in _outlines.lineage(path):
		var shown := outline.global_name if outline.global_name else outline.path
		line.append({"name": shown, "outline": outline})
		native = outline.base
	while _docs.has(native) or ClassDB.class_exists(native):
		var doc := _docs[native] if _docs.has(native) else EngineClass.doc_from_class_db(native)
		line.append({"name": native, "doc": doc})
		native = doc.get("inherits", "")
	if line.is_empty() and not path.is_empty():
		reply.fail(Codes.UNSUPPORTED, "%s is no GDScript. Use godot_read_resource." % path)
	elif line.is_empty():
		var text := "There is no class %s.%s" % [Wording.quoted(name), _hint(name)]
		reply.fail(Codes.UNKNOWN_CLASS, text)
	return line


static func members(entry: Dictionary) -> Array[Dictionary]:
	var outline: _Outline = entry.get("outline")
	var doc: Dictionary = entry.get("doc", {})
	return EngineClass.members(doc) if outline == null else outline.members


## Of a class or of a member, with its markup.
static func description(entry: Dictionary) -> String:
	var outline: _Outline = entry.get("outline")
	var doc: Dictionary = entry.get("doc", entry)
	return EngineClass.description(doc) if outline == null else outline.description


## The class's members of this name; several for overloads.
static func named(entry: Dictionary, name: String) -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for member in members(entry):
		if member.name in [name, "@" + name] or name in member.get("accessors", []):
			found.append(member)
	return found


static func member_hint(line: Array[Dictionary], name: String) -> String:
	var names := {}
	for entry in line:
		for member in members(entry):
			names[member.name] = true
	var hint := Renames.hint(name) + Wording.did_you_mean(name, PackedStringArray(names.keys()))
	return hint if hint else " Leave out member to see them all."


func _script_path(name: String, reply: _Reply) -> String:
	if name.contains("://"):
		return ProjectPaths.resolve_file(name, reply)
	var autoload := str(ProjectSettings.get_setting("autoload/" + name, "")).trim_prefix("*")
	if autoload.is_empty():
		return _outlines.path_of_class(name)
	return ProjectPaths.resolve_file(autoload, reply)


func _hint(name: String) -> String:
	for scope in GLOBAL_SCOPES:
		if _docs.has(scope) and not named({"doc": _docs[scope]}, name).is_empty():
			return " It is a member of %s; give that as name." % scope
	var known := _outlines.class_names()
	known += PackedStringArray(_docs.keys()) if _docs else ClassDB.get_class_list()
	var hint := Renames.hint(name)
	if hint.is_empty():
		hint = Wording.did_you_mean(name, known)
	return hint if hint else " If its script is new, call godot_import_files first."
