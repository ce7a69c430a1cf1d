@tool
extends RefCounted
## Puts scripts on nodes. One object serves all steps of a batch, so each script is checked once.

const Codes := preload("../../generated/codes.gd")
const Diagnostic := preload("../../editor/scripts/diagnostic.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const GDScriptCompiler := preload("../../editor/scripts/gdscript_compiler.gd")
const _Journal := preload("../../core/journal.gd")
const _Outlines := preload("../../editor/scripts/outlines.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")

var _prepared: Dictionary[String, Dictionary] = {}


## Loads the script as its file is now. Gives `script`, its native `base` (empty if unknown),
## `is_abstract`, `class_resolved` and, for GDScript, `diagnostics`.
func prepare(path: String, reply: _Reply) -> Dictionary:
	if not _prepared.has(path):
		var prepared := _load(path, reply)
		if reply.failed:
			return {}
		_prepared[path] = prepared
	return _prepared[path]


## Keeps the exported values that the new script has a place for.
func attach(node: Node, prepared: Dictionary, journal: _Journal, reply: _Reply) -> void:
	var script: Script = prepared.script
	var base: String = prepared.base
	if not base.is_empty() and not node.is_class(base):
		var text := "%s extends %s, and the node is a %s. Extend that class or one of its bases."
		reply.fail(Codes.INVALID_ARGUMENT, text % [script.resource_path, base, node.get_class()])
	elif prepared.is_abstract:
		var text := "%s is abstract. Attach a script that extends it." % script.resource_path
		reply.fail(Codes.INVALID_ARGUMENT, text)
	if reply.failed or node.get_script() == script:
		return
	var old_script: Script = node.get_script()
	var old_infos := PropertyList.of_object(node)
	var old_values := _script_values(node)
	node.set_script(script)
	var diagnostics: Array = prepared.get("diagnostics", [])
	# A script with errors lists no exports, and holds whatever it is given until it is mended.
	var infos := old_infos if diagnostics.any(Diagnostic.is_error) else PropertyList.of_object(node)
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


static func _load(path: String, reply: _Reply) -> Dictionary:
	if path.get_extension() == "gd":
		return _load_gdscript(path, reply)
	var script: Script = null
	if path.get_extension() == "cs" and not ClassDB.class_exists("CSharpScript"):
		reply.fail(Codes.UNSUPPORTED, "This editor cannot load C#. That takes Godot's .NET build.")
	elif ResourceLoader.get_recognized_extensions_for_type("Script").has(path.get_extension()):
		script = load(path) as Script
	if script == null:
		reply.fail(Codes.INVALID_ARGUMENT, "%s is not a script. Name a .gd or .cs file." % path)
		return {}
	var base := String(script.get_instance_base_type())
	var facts := {"base": base, "class_resolved": base != "", "is_abstract": script.is_abstract()}
	return facts.merged({"script": script})


static func _load_gdscript(path: String, reply: _Reply) -> Dictionary:
	if TextFiles.has_unsaved_edits(path):
		reply.warn("%s has unsaved edits in the editor, and those were checked." % path)
	else:
		FileIntake.notice([path])
		TextFiles.refresh(path)
	var script := load(path) as Script
	if script == null:
		reply.fail(Codes.LOAD_FAILED, "%s cannot be loaded. Save it as UTF-8." % path)
		return {}
	var outlines := _Outlines.new()
	var outline := outlines.of(path)
	var base := outlines.native_base(path)
	if base.is_empty():
		base = script.get_instance_base_type()
	var is_named := outline.global_name == "" or outlines.path_of_class(outline.global_name) == path
	return {
		"script": script,
		"base": base,
		"is_abstract": outline.is_abstract or script.is_abstract(),
		"class_resolved": is_named and not base.is_empty(),
		"diagnostics": GDScriptCompiler.diagnose(path, outline.source),
	}


# What the scene saves for the node's script: the values that differ from their defaults.
static func _script_values(node: Node) -> Dictionary:
	var values := {}
	if node.get_script() == null:
		return values
	var bare: Node = ClassDB.instantiate(node.get_class())
	var own := PropertyList.of_object(bare)
	bare.free()
	for info in PropertyList.changed(node):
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
