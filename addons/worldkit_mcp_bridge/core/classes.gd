@tool
extends RefCounted
## Engine classes and the project's named script classes, treated alike.

const Codes := preload("../generated/codes.gd")
const _Reply := preload("reply.gd")
const Wording := preload("wording.gd")


## The script that declares `class_name`, or null.
static func script_of(name: String) -> Script:
	for entry in ProjectSettings.get_global_class_list():
		if entry["class"] == name:
			var path: String = entry.path
			return load(path) if ResourceLoader.exists(path) else null
	return null


## The engine class that [param name] is or extends; empty for an unknown name.
static func native_base(name: String) -> String:
	if ClassDB.class_exists(name):
		return name
	var script := script_of(name)
	return "" if script == null else String(script.get_instance_base_type())


static func inherits(name: String, base: String) -> bool:
	return ClassDB.is_parent_class(native_base(name), base)


static func is_instance(object: Object, name: String) -> bool:
	if object.is_class(name):
		return true
	var script: Script = object.get_script()
	while script != null and script.get_global_name() != name:
		script = script.get_base_script()
	return script != null


## Checks that [param name] is a class that extends [param base].
static func require(name: String, base: String, reply: _Reply) -> bool:
	if inherits(name, base):
		return true
	if not native_base(name).is_empty():
		reply.fail(Codes.INVALID_ARGUMENT, "%s is not a %s. Name a class that is." % [name, base])
		return false
	var known := ClassDB.get_inheriters_from_class(base)
	known.append(base)
	for entry in ProjectSettings.get_global_class_list():
		known.append(str(entry["class"]))
	var hint := Wording.did_you_mean(name, known)
	if hint.is_empty():
		hint = " Name an engine class, or a script's class_name."
	reply.fail(Codes.UNKNOWN_CLASS, "There is no class %s.%s" % [Wording.quoted(name), hint])
	return false


## A new object of an engine or script class that extends [param base].
static func instantiate(name: String, base: String, reply: _Reply) -> Object:
	if not require(name, base, reply):
		return null
	var native := native_base(name)
	var script := null if native == name else script_of(name) as Script
	if not ClassDB.can_instantiate(native) or (script != null and script.is_abstract()):
		var kinds := Array(ClassDB.get_inheriters_from_class(native)).filter(_is_for_games)
		var hint := Wording.listed(PackedStringArray(kinds)) if script == null else "a subclass"
		reply.fail(Codes.INVALID_ARGUMENT, "%s is abstract. Use %s." % [name, hint])
		return null
	if not _is_for_games(native):
		var text := "%s exists only in the editor, so a game could not load it. Use another class."
		reply.fail(Codes.INVALID_ARGUMENT, text % name)
		return null
	var object: Object = ClassDB.instantiate(native)
	if script != null:
		object.set_script(script)
	return object


static func _is_for_games(native: String) -> bool:
	if native in ["MissingNode", "MissingResource"]:
		return false
	var api := ClassDB.class_get_api_type(native)
	return ClassDB.can_instantiate(native) and api in [ClassDB.API_CORE, ClassDB.API_EXTENSION]
