@tool
extends RefCounted
## Puts scripts on nodes. One object serves all steps of a batch, so each script is checked once.

const Codes := preload("../../generated/codes.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const GDScriptCompiler := preload("../../editor/scripts/gdscript_compiler.gd")
const _Journal := preload("../../core/journal.gd")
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


var _loaded: Dictionary[String, _Loaded] = {}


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
	var old_infos := PropertyList.of_object(node)
	var old_values := _script_values(node)
	node.set_script(script)
	var has_errors := loaded.diagnostics.any(Diagnostics.is_error)
	# A script with errors lists no exports, and holds whatever it is given until it is mended.
	var infos := old_infos if has_errors else PropertyList.of_object(node)
	var kept := {}
	var dropped := PackedStringArray()
	for name: String in old_values:
		if infos.has(name) and _type_of(infos, name) == _type_of(old_infos, name):
			kept[name] = old_values[name]
		else:
			dropped.append(name)
	if not dropped.is_empty():
		reply.warn("The new script has no place for the values of %s." % Wording.listed(dropped))
	journal.apply(_put.bind(node, script, kept), _put.bind(node, old_script, old_values))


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


# What the scene saves for the node's script: the values that differ from their defaults.
static func _script_values(node: Node) -> Dictionary:
	var values := {}
	var bare: Node = ClassDB.instantiate(node.get_class())
	var own := PropertyList.of_object(bare)
	bare.free()
	for info: Dictionary in PropertyList.changed(node) if node.get_script() else []:
		var name: String = info.name
		var is_scripts: bool = info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE or not name.contains("/")
		if is_scripts and not own.has(name):
			values[name] = node.get(name)
	return values


static func _type_of(infos: Dictionary, name: String) -> Array:
	var info: Dictionary = infos[name]
	var is_plain: bool = info.type not in [TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]
	return [info.type, "" if is_plain else info.hint_string]


static func _put(node: Node, script: Script, values: Dictionary) -> void:
	node.set_script(script)
	for name: String in values:
		node.set(name, values[name])
