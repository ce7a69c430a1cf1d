extends RefCounted
## One call that a client asks for: finds the method, checks that it may be called, and decodes its
## arguments by their declared types.
##
## The access level `edit` may run the project's code. So the project's own methods are open, and
## those of the engine are not where they would lead to any other code, or out of the game.

const _CallMethod := preload("../../generated/tools/call_method.gd")
const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")

## Their getters tell of the game, and nothing of the machine.
const SINGLETONS: Array[String] = [
	"AudioServer",
	"Engine",
	"Input",
	"InputMap",
	"Performance",
	"ProjectSettings",
	"Time",
	"TranslationServer",
]
## The names of the arguments by which the engine's methods call or set something else.
const INDIRECT: Array[String] = ["method", "property", "expression", "script"]
const ELSEWHERE := (
	" Use godot_set_property, call the method itself, or use godot_run_script_snippet at the access"
	+ ' level "full".'
)

var is_done := false
var value: Variant
var usec := 0

var _reply: _Reply
var _object: Object
var _name: String
var _arguments := []


func _init(args: _CallMethod._Args, reply: _Reply) -> void:
	_reply = reply
	_name = args.method
	if args.has_type and args.node_path not in ["", "."]:
		reply.fail(Codes.INVALID_ARGUMENT, "Give node_path or type, not both.")
	elif args.has_type:
		_object = _find_type(args.type)
	else:
		_object = GameNodes.find(args.node_path if args.has_node_path else ".", reply)
	var info := {} if reply.failed else _find_method(args.type if args.has_type else "The node")
	if not reply.failed:
		_decode(info, args.arguments)


## Sets [member is_done] at once, unless the method awaits something.
func start() -> void:
	var began := Time.get_ticks_usec()
	value = await _object.callv(_name, _arguments)
	usec = Time.get_ticks_usec() - began
	is_done = true


## Godot gives null for a name that is not there, which would pass for a value.
func check_name_was_known() -> void:
	if value != null or _arguments.is_empty():
		return
	var name := str(_arguments[0])
	if _object == ProjectSettings and _name.begins_with("get_setting"):
		if not ProjectSettings.has_setting(name):
			_reply.warn("There is no setting %s." % Wording.quoted(name))
	elif _name in ["get", "get_indexed"]:
		name = name.trim_prefix(":").get_slice(":", 0) if _name == "get_indexed" else name
		if name not in _object:
			_refuse_name(name)


## Whether [param error] is the engine's for an argument that it cannot convert.
func is_refusal(error: Dictionary) -> bool:
	var traces: Array[ScriptBacktrace] = error.traces
	var is_here := func(trace: ScriptBacktrace) -> bool:
		return not trace.is_empty() and trace.get_frame_file(0) == get_script().resource_path
	return str(error.file).ends_with("object.cpp") and traces.any(is_here)


func _refuse_name(name: String) -> void:
	var known := PackedStringArray()
	for info in _object.get_property_list():
		known.append(str(info.name))
	var text := "There is no property %s."
	var script := _object as Script
	if script != null:
		known.append_array(PackedStringArray(script.get_script_constant_map().keys()))
		text = "The script has no static variable or constant %s."
		for info in script.get_script_property_list():
			if info.name == name:
				text = "%s is not static. Read it from a node that has this script."
	var hint := Wording.did_you_mean(name, known)
	_reply.fail(Codes.PROPERTY_NOT_FOUND, text % Wording.quoted(name) + hint)


func _find_type(type: String) -> Object:
	if type in SINGLETONS:
		return Engine.get_singleton(type)
	var script := Classes.script_of(type)
	if type.contains("://"):
		var path := ProjectPaths.resolve_file(type, _reply)
		script = load(path) if not _reply.failed and ResourceLoader.exists(path, "Script") else null
	if script != null:
		return script
	if ClassDB.class_exists(type):
		var text := "Of the engine's classes, only these can be asked: %s."
		_reply.fail(Codes.ACCESS_DENIED, text % ", ".join(SINGLETONS) + ELSEWHERE)
	elif GameNodes.window().has_node(type):
		_reply.fail(Codes.UNKNOWN_CLASS, '%s is a node. Give node_path "@root/%s".' % [type, type])
	var known := PackedStringArray(SINGLETONS)
	for entry in ProjectSettings.get_global_class_list():
		known.append(str(entry["class"]))
	var hint := Wording.did_you_mean(type, known)
	_reply.fail(Codes.UNKNOWN_CLASS, "%s is no class or script.%s" % [Wording.quoted(type), hint])
	return null


func _find_method(owner: String) -> Dictionary:
	var script: Script = _object if _object is Script else _object.get_script()
	var own: Array = [] if script == null else script.get_script_method_list()
	var native := ClassDB.class_get_method_list(_object.get_class())
	var is_named := func(info: Dictionary) -> bool: return info.name == _name
	for info: Dictionary in own.filter(is_named):
		if _object is Script and not info.flags & METHOD_FLAG_STATIC:
			var text := "%s is not static. Give the node_path of a node that has this script."
			_reply.fail(Codes.INVALID_ARGUMENT, text % _name)
		return info
	for info: Dictionary in native.filter(is_named):
		if not info.flags & METHOD_FLAG_VIRTUAL:
			_check_native(info)
			return info
	var names := (own + native).map(func(info: Dictionary) -> String: return info.name)
	var hint := Wording.did_you_mean(_name, PackedStringArray(names))
	if hint.is_empty() and own:
		hint = " Its script has %s." % Wording.listed(PackedStringArray(names.slice(0, own.size())))
	_reply.fail(
		Codes.METHOD_NOT_FOUND, "%s has no method %s.%s" % [owner, Wording.quoted(_name), hint]
	)
	return {}


func _check_native(info: Dictionary) -> void:
	if info.flags & METHOD_FLAG_CONST or _name.begins_with("get_") or _name.begins_with("is_"):
		return
	var parameters: Array = info.args
	var is_indirect := func(it: Dictionary) -> bool:
		return it.name in INDIRECT or it.type == TYPE_CALLABLE
	var is_of_object := ClassDB.class_has_method("Object", _name) and _name != "emit_signal"
	if _object is not Node:
		var text := "%s would change the %s, which can only be read here."
		_reply.fail(Codes.ACCESS_DENIED, text % [_name, _object.get_class()] + ELSEWHERE)
	elif parameters.any(is_indirect) or is_of_object:
		var text := "%s is refused, as are Object's methods and those that call or set by name."
		_reply.fail(Codes.ACCESS_DENIED, text % _name + ELSEWHERE)


func _decode(info: Dictionary, given: Array) -> void:
	var parameters: Array = info.args
	var least := parameters.size() - len(info.default_args)
	var is_too_many: bool = given.size() > parameters.size() and not info.flags & METHOD_FLAG_VARARG
	if given.size() < least or is_too_many:
		var names := parameters.map(func(it: Dictionary) -> String: return it.name)
		var text := "%s(%s) needs %d argument(s), and takes %d. You gave %d."
		text %= [_name, ", ".join(PackedStringArray(names)), least, parameters.size(), given.size()]
		_reply.fail(Codes.INVALID_ARGUMENT, text)
		return
	var decoder := _Decoder.new(GameNodes.root(), _reply)
	for index in given.size():
		var parameter: Dictionary = parameters[index] if index < parameters.size() else {}
		var label := "The argument %s" % parameter.get("name", index + 1)
		_arguments.append(decoder.decode(given[index], _Slot.new(parameter), label))
