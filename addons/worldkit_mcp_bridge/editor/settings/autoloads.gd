@tool
extends RefCounted
## Converts an "autoload/…" setting to and from a plain path. Godot stores a "*" before the path of
## an autoload that scripts can use by its name.

const Codes := preload("../../generated/codes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Uids := preload("../../core/uids.gd")
const WarningLevels := preload("../../shared/scripts/warning_levels.gd")
const Wording := preload("../../core/wording.gd")

const GLOBAL := "*"


static func encode(stored: String) -> String:
	return Uids.path_of(stored.trim_prefix(GLOBAL))


## A new autoload is global. An existing one stays global or not, unless a "*" is given.
static func decode(given: Variant, name: String, current: String, reply: _Reply) -> String:
	if current.is_empty() and not is_free(name):
		var text := "%s cannot name an autoload. Use an identifier that is no class or keyword."
		reply.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(name))
		return ""
	var path := ProjectPaths.resolve_file(str(given).trim_prefix(GLOBAL), reply)
	if reply.failed:
		return ""
	if not _makes_a_node(path):
		var text := "An autoload is a scene, or a script that extends Node; %s is neither."
		reply.fail(Codes.INVALID_VALUE, text % path)
	var is_global := current.is_empty() or (current + str(given)).contains(GLOBAL)
	if path == encode(current) and is_global == current.begins_with(GLOBAL):
		return current
	return GLOBAL + path if is_global else path


## A keyword does not compile as a variable's name.
static func can_name_variable(name: String) -> bool:
	return name.is_valid_unicode_identifier() and _compiles("var %s = 0" % name)


## Whether a class or an autoload can have it. A name that is taken compiles as a value or a type.
static func is_free(name: String) -> bool:
	if not can_name_variable(name) or not _Slot.info_of_name(name).is_empty():
		return false
	return not _compiles("const _probe = %s" % name) and not _compiles("var _probe: %s" % name)


static func _compiles(source: String) -> bool:
	var script := GDScript.new()
	script.source_code = WarningLevels.ignore_all() + source
	var was_printing := Engine.print_error_messages
	Engine.print_error_messages = false
	var error := script.reload()
	Engine.print_error_messages = was_printing
	return error == OK


# A script that does not compile yet has no base type; it may be waiting for this very name.
static func _makes_a_node(path: String) -> bool:
	if path.get_extension() == "cs":
		return true
	var resource := load(path) if ResourceLoader.exists(path) else null
	var script := resource as Script
	if script == null:
		return resource is PackedScene
	var base := script.get_instance_base_type()
	return base.is_empty() or ClassDB.is_parent_class(base, "Node")
