@tool
extends RefCounted
## Puts scripts on nodes. One object serves all steps of a batch, so each script is checked once.

const Codes := preload("../../generated/codes.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Exports := preload("../../editor/scripts/exports.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const GDScriptCompiler := preload("../../editor/scripts/gdscript_compiler.gd")
const _Journal := preload("../../core/journal.gd")
const _KeptValues := preload("../../editor/scripts/kept_values.gd")
const _Outlines := preload("../../editor/scripts/outlines.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")


## A script that is ready to be attached.
class _Loaded:
	var resource: Script
	## The engine class that it extends; empty if that is unknown.
	var base: String
	var is_abstract: bool
	## The editor knows its base class, and its class_name if it has one.
	var is_resolved: bool
	var diagnostics: Array[_Diagnostic] = []


var _kept: _KeptValues
var _loaded: Dictionary[String, _Loaded] = {}


func _init(kept: _KeptValues) -> void:
	_kept = kept


## Loads the script as its file is now. Null after a failure.
func load_script(path: String, reply: _Reply) -> _Loaded:
	if _loaded.get(path) == null:
		_loaded[path] = _load(path, reply)
	return _loaded[path]


## Keeps the exported values that the new script has a place for.
func attach(node: Node, loaded: _Loaded, journal: _Journal, reply: _Reply) -> void:
	var script := loaded.resource
	var base := loaded.base
	if base and not node.is_class(base):
		var text := "%s extends %s, and the node is a %s. Extend that class or one of its bases."
		reply.fail(Codes.INVALID_ARGUMENT, text % [script.resource_path, base, node.get_class()])
	elif loaded.is_abstract:
		var text := "%s is abstract. Attach a script that extends it." % script.resource_path
		reply.fail(Codes.INVALID_ARGUMENT, text)
	if reply.failed or node.get_script() == script:
		return
	var old_script: Script = node.get_script()
	var old_values := _made_up_values(node)
	var before := _script_values(node)
	var dropped := _put(_kept, node, script, old_values)
	journal.notes.values(node, before, _script_values(node))
	if not dropped.is_empty():
		reply.warn("The new script has no place for the values of %s." % Wording.listed(dropped))
	var put_back := _put.bind(_kept, node, old_script, old_values)
	journal.record(_put.bind(_kept, node, script, old_values), put_back)


static func _load(path: String, reply: _Reply) -> _Loaded:
	var extension := path.get_extension()
	if extension == "cs" and not ClassDB.class_exists("CSharpScript"):
		reply.fail(Codes.UNSUPPORTED, "This editor cannot load C#. That takes Godot's .NET build.")
	elif extension == "gd" and TextFiles.has_unsaved_edits(path):
		reply.warn("%s has unsaved edits in the editor, and those were checked." % path)
	elif extension == "gd":
		FileSync.take_in_soon([path])
		TextFiles.refresh(path)
	var loaded := _Loaded.new()
	if ResourceLoader.get_recognized_extensions_for_type("Script").has(extension):
		loaded.resource = load(path) as Script
	if loaded.resource == null:
		if extension == "gd":
			reply.fail(Codes.LOAD_FAILED, "%s cannot be loaded. Save it as UTF-8." % path)
		reply.fail(Codes.INVALID_ARGUMENT, "%s is not a script. Name a .gd or .cs file." % path)
		return null
	var outlines := _Outlines.new()
	var base := outlines.native_base(path)
	loaded.base = base if base else String(loaded.resource.get_instance_base_type())
	loaded.is_resolved = not loaded.base.is_empty()
	loaded.is_abstract = loaded.resource.is_abstract()
	var outline := outlines.of(path)
	if outline != null:
		if outline.global_name and outlines.path_of_class(outline.global_name) != path:
			loaded.is_resolved = false
		loaded.is_abstract = loaded.is_abstract or outline.is_abstract
		loaded.diagnostics = GDScriptCompiler.diagnose(path, outline.tokens)
	return loaded


# The script, and those of its exports that are not at their defaults.
static func _script_values(node: Node) -> Dictionary:
	var script: Script = node.get_script()
	var values := {"script": script}
	for info: Dictionary in [] if script == null else script.get_script_property_list():
		var name: String = info.name
		if info.usage & PROPERTY_USAGE_STORAGE:
			if not Equality.exact(node.get(name), script.get_property_default_value(name)):
				values[name] = node.get(name)
	return values.merged(_made_up_values(node))


# The saved values of the properties that a tool script lists without exporting them.
static func _made_up_values(node: Node) -> Dictionary:
	var values := {}
	var script: Script = node.get_script()
	if script == null or not script.can_instantiate():
		return values
	var listed := _Exports.listed_by_script(node)
	for info in PropertyList.changed(node):
		if info in listed and not info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			values[info.name] = node.get(str(info.name))
	return values


# Returns the names of the values that the script has no place for.
static func _put(
	kept: _KeptValues, node: Node, script: Script, made_up: Dictionary
) -> PackedStringArray:
	var dropped := kept.replace_script(node, script)
	for name: String in made_up:
		node.set(name, made_up[name])
		if typeof(node.get(name)) != typeof(made_up[name]):
			dropped.append(name)
	return dropped
