@tool
extends RefCounted
## Whether a method can take what a signal sends. Godot finds out only when the signal fires.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const Conversions := preload("../../core/conversions.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")


## What a signal sends, as the engine describes arguments.
static func arguments_of(node: Node, name: String, reply: _Reply) -> Array:
	var signals := _by_name(node.get_signal_list())
	var info: Dictionary = signals.get(name, {})
	if info.is_empty():
		var names := PackedStringArray(signals.keys())
		var hint := Wording.did_you_mean(name, names)
		if hint.is_empty():
			hint = " It has %s." % Wording.listed(names, 12)
		var text := "%s has no signal %s.%s" % [node.name, Wording.quoted(name), hint]
		reply.fail(Codes.SIGNAL_NOT_FOUND, text)
	return info.get("args", [])


## [param sent] are the signal's arguments, for the advice if there is no such method.
static func method_of(node: Node, name: String, sent: Array, reply: _Reply) -> Dictionary:
	var script: Script = node.get_script()
	var methods := {} if script == null else _by_name(script.get_script_method_list())
	if not methods.has(name):
		methods.merge(_by_name(ClassDB.class_get_method_list(node.get_class())))
	var info: Dictionary = methods.get(name, {})
	if info.is_empty():
		var place := "a script and attach it"
		if script != null:
			place = script.resource_path + ", which must compile"
		var hint := Wording.did_you_mean(name, methods.keys())
		var text := "%s has no method %s.%s Write func %s in %s."
		var parts := [node.name, Wording.quoted(name), hint, _describe(name, sent), place]
		reply.fail(Codes.METHOD_NOT_FOUND, text % parts)
	return info


## Checks that [param method] takes the signal's arguments and then [param binds], and gives
## those as the types that it declares.
static func fit(method: Dictionary, sent: Array, binds: Array, reply: _Reply) -> Array:
	var taken: Array = method.args
	var count := sent.size() + binds.size()
	var is_open_ended: bool = method.flags & METHOD_FLAG_VARARG != 0
	var shown := _describe(str(method.name), taken)
	var least := taken.size() - len(method.default_args)
	if count < least or (count > taken.size() and not is_open_ended):
		var text := "%s would be called with %d argument(s): %s from the signal, and %d bound."
		if count < least:
			text += " If the signal is emitted with more, declare those parameters in the signal."
			text += " If not, change the method or use binds."
		else:
			text += " Change the method, or use binds or unbinds."
		reply.fail(Codes.INVALID_ARGUMENT, text % [shown, count, _describe("", sent), binds.size()])
		return []
	for index in mini(sent.size(), taken.size()):
		var given: Dictionary = sent[index]
		var wanted: Dictionary = taken[index]
		_check_type(given, wanted, shown, reply)
	var values := []
	for index in binds.size():
		var at := sent.size() + index
		var info: Dictionary = taken[at] if at < taken.size() else {}
		var slot := _Slot.new(info)
		var label := "binds[%d]" % index
		if slot.holds_nodes():
			var text := "%s would be a node, which a connection cannot save. Bind a NodePath."
			reply.fail(Codes.WOULD_NOT_PERSIST, text % label)
			break
		values.append(_Decoder.new(null, reply).decode(binds[index], slot, label))
	return values


static func _check_type(given: Dictionary, wanted: Dictionary, name: String, reply: _Reply) -> void:
	var from: int = given.type
	var to: int = wanted.type
	var text := "The signal sends %s where %s takes %s."
	text %= [_type_name(given), name, _type_name(wanted)]
	if from == TYPE_OBJECT and to == TYPE_OBJECT:
		if _is_a(_type_name(given), _type_name(wanted)):
			return
		if _is_a(_type_name(wanted), _type_name(given)):
			reply.warn(text + " The call fails for any other kind.")
			return
	elif Conversions.can_pass(from, to):
		return
	reply.fail(Codes.INVALID_ARGUMENT, text + " Change that parameter's type.")


static func _is_a(name: String, base: String) -> bool:
	var script := Classes.script_of(name)
	while script != null and script.get_global_name() != base:
		script = script.get_base_script()
	return script != null or Classes.inherits(name, base)


static func _type_name(info: Dictionary) -> String:
	var type: int = info.type
	if type == TYPE_OBJECT:
		var name := _Slot.new(info).classes
		return "Object" if Classes.native_base(name).is_empty() else name
	return "Variant" if type == TYPE_NIL else type_string(type)


static func _describe(name: String, arguments: Array) -> String:
	var parts := PackedStringArray()
	for info: Dictionary in arguments:
		parts.append("%s: %s" % [info.name, _type_name(info)])
	return "%s(%s)" % [name, ", ".join(parts)]


# Of two with one name the first counts, since a script's own methods come before its base's.
static func _by_name(infos: Array[Dictionary]) -> Dictionary:
	var named := {}
	for info in infos:
		if not info.flags & METHOD_FLAG_VIRTUAL:
			named.get_or_add(str(info.name), info)
	return named
