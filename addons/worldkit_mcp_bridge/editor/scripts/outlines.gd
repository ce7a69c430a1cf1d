@tool
extends RefCounted
## The outlines of the project's scripts as the editor holds them, each read once, and how they
## inherit from one another.

const _ClassMember := preload("class_member.gd")
const _Outline := preload("outline.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const TextFiles := preload("../files/text_files.gd")
const Uids := preload("../../core/uids.gd")

## Scripts may extend one another, or name one another's classes, in a circle.
const MAX_DEPTH := 32

## Path → the text that stands in for the file's: unsaved edits, drafts and built-in scripts.
var texts := TextFiles.unsaved_texts()
## A class_name → the script that the editor knows by it.
var class_paths: Dictionary[String, String] = {}

var _outlines: Dictionary[String, _Outline] = {}
var _depth := 0


func _init() -> void:
	list_classes()


## Takes the class names that the editor knows now.
func list_classes() -> void:
	class_paths = {}
	for entry in ProjectSettings.get_global_class_list():
		class_paths[str(entry["class"])] = entry.path


func text_of(path: String) -> String:
	return texts[path] if texts.has(path) else TextFiles.read_saved(path)


## Null for what is no readable GDScript.
func of(path: String) -> _Outline:
	if not _outlines.has(path):
		var is_script := path.get_extension() == "gd" and FileAccess.file_exists(path)
		var is_readable := texts.has(path) or (is_script and ProjectPaths.is_allowed(path))
		_outlines[path] = _Outline.new(path, text_of(path)) if is_readable else null
	return _outlines[path]


## The script that the editor knows by this class_name, or nothing.
func path_of_class(name: String) -> String:
	return class_paths.get(name, "")


## The script and its base scripts, as far as they can be read.
func lineage(path: String) -> Array[_Outline]:
	return lineage_of(of(path))


func lineage_of(first: _Outline) -> Array[_Outline]:
	var found: Array[_Outline] = []
	var outline := first
	while outline != null and not found.has(outline):
		found.append(outline)
		outline = _base_of(outline)
	return found


## The engine class at the end of the script's lineage; empty if that cannot be followed.
func native_base(path: String) -> String:
	return native_base_of(of(path))


func native_base_of(outline: _Outline) -> String:
	var found := lineage_of(outline)
	return found[-1].base if found and ClassDB.class_exists(found[-1].base) else ""


## What the class declares itself, or null.
func own_member(outline: _Outline, name: String) -> _ClassMember:
	return outline.by_name.get(name)


## What the class or one of its base scripts declares, or null.
func member(outline: _Outline, name: String) -> _ClassMember:
	for one in lineage_of(outline):
		var found := own_member(one, name)
		if found != null:
			return found
	return null


## As [method member], and also the constants and classes of the classes around it.
func member_in_sight(outline: _Outline, name: String) -> _ClassMember:
	var found := member(outline, name)
	if found != null or outline.outer == null:
		return found
	var outer: _Outline = outline.outer.get_ref()
	return member_in_sight(outer, name)


## The class that code in [param scope] means by a name such as "Hero.Stats"; null if no script's.
func class_named(name: String, scope: _Outline) -> _Outline:
	var names := name.split(".")
	if _depth > MAX_DEPTH or ClassDB.class_exists(names[0]):
		return null
	_depth += 1
	var first := null if scope == null else member_in_sight(scope, names[0]) as _ClassMember
	var found := of(path_of_class(names[0])) if first == null else class_of(first)
	found = _descend(found, names.slice(1))
	_depth -= 1
	return found


## The class that an inner class or a constant stands for, or null.
func class_of(named: _ClassMember) -> _Outline:
	if named.inner != null or named.kind != "constant" or named.value_at == 0:
		return named.inner
	var scope: _Outline = named.owner.get_ref()
	var tokens := scope.tokens
	var at := named.value_at
	if not tokens.matches(at, ["preload", "("]):
		return class_named(_ClassMember.type_at(tokens, at), scope)
	var names := PackedStringArray()
	if tokens.text(at + 4) == ".":
		names = _ClassMember.type_at(tokens, at + 5).split(".")
	return _descend(of(file_named(tokens.value(at + 2), scope)), names)


## The file that a script's preload of [param written] loads.
func file_named(written: String, scope: _Outline) -> String:
	if written.is_relative_path():
		return scope.path.get_base_dir().path_join(written).simplify_path()
	return Uids.path_of(written)


func _base_of(outline: _Outline) -> _Outline:
	if outline.base.contains("://"):
		return _descend(of(file_named(outline.base, outline)), outline.base_names)
	var scope: _Outline = null if outline.outer == null else outline.outer.get_ref()
	var found := class_named(outline.base, scope)
	# A script may extend one of its own constants or inner classes.
	if found == null and scope == null and outline.by_name.has(outline.base):
		found = class_of(outline.by_name[outline.base])
	return _descend(found, outline.base_names)


func _descend(start: _Outline, names: PackedStringArray) -> _Outline:
	var outline := start
	_depth += 1
	for name in names:
		var can_go_on := outline != null and _depth <= MAX_DEPTH
		var found := member(outline, name) if can_go_on else null as _ClassMember
		outline = null if found == null else class_of(found)
	_depth -= 1
	return outline
