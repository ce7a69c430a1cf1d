@tool
extends RefCounted
## Writes a property: decodes and checks the value, sets it, reads it back and records the change.

const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("decoder.gd")
const _Encoder := preload("encoder.gd")
const EngineContainers := preload("engine_containers.gd")
const Equality := preload("equality.gd")
const _Journal := preload("../../core/journal.gd")
const JsonText := preload("../../core/json_text.gd")
const MathValues := preload("math_values.gd")
const _PropertyChange := preload("property_change.gd")
const PropertyList := preload("property_list.gd")
const _PropertyRef := preload("property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")
const SizeCheck := preload("../sizes/size_check.gd")
const _Slot := preload("slot.gd")
const UnlistedKeys := preload("unlisted_keys.gd")
const ValueChecks := preload("value_checks.gd")

## Properties that would break the scene if they were set like any other, and the way to do it.
const RESERVED: Dictionary[String, String] = {
	"name": "Rename it with godot_move_node.",
	"owner": "The editor manages it.",
	"scene_file_path": "Instance a scene with godot_create_node.",
	"resource_path": "Save or move the resource's file instead.",
}

## False in the running game, where nothing is saved anyway.
var must_persist := true

var _root: Node
var _journal: _Journal
var _reply: _Reply
var _decoder: _Decoder


## [param root] is null when the target is a resource of its own, outside any scene.
func _init(root: Node, journal: _Journal, reply: _Reply) -> void:
	_root = root
	_journal = journal
	_reply = reply
	_decoder = _Decoder.new(root, reply)


## Does what godot_set_property does, in the editor and in the game. Null after a failure.
func answer(node: Node, args: _SetProperty._Args) -> _SetProperty._Result:
	var changes_before := _journal.size() if _reply.wants_result else 0
	var result := write(node, args.property, args.value)
	if result != null and _reply.wants_result:
		result.path = args.node_path
		var is_changed := _journal.size() > changes_before
		var text := "Set %s of %s." if is_changed else "%s of %s has that value already."
		_reply.say(text % [args.property, String(node.name) if node == _root else args.node_path])
	return result


## Gives the value as it was and as it reads back, if the reply wants a result. Null after a
## failure, and the journal must then be rolled back.
func write(object: Object, property_path: String, given: Variant) -> _SetProperty._Result:
	var property := _PropertyRef.new(object, property_path, _reply, _add_key.bind(given))
	if _reply.failed:
		return null
	UnlistedKeys.note_if_new(property, _journal)
	var previous: Variant = property.read()
	var result := _SetProperty._Result.new("", property_path, null, null)
	if not property.is_new and (_reply.wants_result or _may_be_shown_as(given, previous, property)):
		var encoder := _Encoder.new(_root, _Encoder.BRIEF, true)
		result.previous = encoder.encode(previous, property.slot)
		result.value = result.previous
		if _is_written_back(given, result.previous, property, encoder.has_cut):
			return result
	var value: Variant = _decode(given, property, property_path, previous)
	if not _reply.failed and (property.is_new or not Equality.exact(value, previous)):
		_before_change(property, value)
		if not _reply.failed and _apply(property, value, previous, property_path):
			_journal.touch(object, property_path)
			if _reply.wants_result:
				var echo := _Encoder.new(_root, _Encoder.BRIEF, true)
				result.value = echo.encode(property.read(), property.slot)
			_after_change(object, property_path, value)
	return null if _reply.failed else result


# For a subclass, which may refuse the change by recording a failure.
func _before_change(_property: _PropertyRef, _value: Variant) -> void:
	pass


func _after_change(_object: Object, _property_path: String, _value: Variant) -> void:
	pass


func _add_key(resource: Resource, key: String, given: Variant) -> bool:
	if not SizeCheck.allows_key(resource, key, given, _reply):
		return false
	var decode := func(slot: _Slot) -> Variant: return _decoder.decode(given, slot, key)
	return UnlistedKeys.add_undoably(resource, key, given, decode, _journal)


# Tells without encoding, where that is easy. A vector or the like is shown as text.
static func _may_be_shown_as(given: Variant, previous: Variant, property: _PropertyRef) -> bool:
	if property.slot.type == TYPE_STRING:
		return is_same(given, previous)
	if given is float and (previous is float or previous is int):
		var number: float = given
		var old: float = previous
		return is_equal_approx(number, old)
	return given is String or not MathValues.COUNTS.has(typeof(previous))


# What was read must change nothing when it is written, not even an embedded resource's identity.
func _is_written_back(given: Variant, shown: Variant, property: _PropertyRef, is_cut: bool) -> bool:
	if given is String and (shown is Array or shown is Dictionary):
		var parsed: Variant = JsonText.parse(str(given))
		given = given if parsed == null else parsed
	if Equality.same_json(shown, given):
		return true
	return is_cut and _Encoder.is_read_as(_root, property.read(), property.slot, given)


func _decode(given: Variant, property: _PropertyRef, label: String, previous: Variant) -> Variant:
	var holder := property.holder
	if given == null:
		# Clients send null for what they leave out, so it must not clear by accident.
		var text := 'The value is missing. To clear %s, send the text "null".'
		_reply.fail(Codes.INVALID_VALUE, text % label)
		return null
	if RESERVED.has(property.name) and PropertyList.of_class(holder.get_class()).has(property.name):
		var text := "%s cannot be set. %s" % [label, RESERVED[property.name]]
		_reply.fail(Codes.INVALID_ARGUMENT, text)
		return null
	var value: Variant = _decoder.decode(given, property.slot, label, previous)
	if value is NodePath and _root != null and property.slot.type == TYPE_NODE_PATH:
		var path: NodePath = value
		var is_plain_text: bool = given is String and given == String(path)
		return ValueChecks.resolve_path(path, is_plain_text, property, _root, _reply)
	if value is Script and property.name == "script":
		var script: Script = value
		ValueChecks.check_script(script, holder, _reply)
	elif typeof(value) >= TYPE_DICTIONARY:
		var containers := EngineContainers.new(_decoder.decode, _reply)
		return containers.completed(holder, property.name, value, label)
	return value


# False if nothing changed.
func _apply(property: _PropertyRef, value: Variant, previous: Variant, label: String) -> bool:
	var change := _PropertyChange.new(property, value)
	if property.write_checked(value, previous, label, _reply):
		ValueChecks.check_range(property, label, _reply)
	if not change.record(property, value, _journal, _reply):
		return property.is_new
	if must_persist and not change.is_saved:
		_reply.fail(Codes.WOULD_NOT_PERSIST, _why_not_stored(property) % label)
	return true


static func _why_not_stored(property: _PropertyRef) -> String:
	if property.holder is Control and (property.holder as Node).get_parent() is Container:
		return "%s is decided by the parent container. Use custom_minimum_size and size flags."
	if property.holder is Parallax2D and property.name == "position":
		return "%s follows from the scrolling. Set scroll_offset, or move the children."
	var declared: Dictionary = PropertyList.of_class(property.holder.get_class())
	if declared.has(property.name) and declared[property.name].usage & PROPERTY_USAGE_STORAGE:
		return "%s is not in use, so Godot would not save it. First set the mode that it serves."
	return "%s is not saved with the scene. Set it from a script while the game runs."
