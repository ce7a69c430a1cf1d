@tool
extends RefCounted
## The values of one node's or resource's exports, noted so that they outlive changes to its script.
## One that has no place is set aside, and is given back as soon as there is a place again.

const Equality := preload("../../shared/values/equality.gd")
const _Exports := preload("exports.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const _ValuesInFiles := preload("values_in_files.gd")

## The version of the script that the values were noted under.
var exports: _Exports
var object_id: int
## Name → the values that are set aside, the newest first.
var aside: Dictionary[String, Array] = {}
## What no reply has told yet: the names of the values that were set aside, and name → how an
## enum's number has changed its meaning.
var untold: Dictionary[String, bool] = {}
var renumbered: Dictionary[String, String] = {}
## It has a value back that its file lacks. Whoever marks the file as unsaved resets this.
var needs_saving := false

## Those that differ from their defaults.
var _values: Dictionary[String, Variant] = {}
## Name → the default of every export that it has had. Its file has nothing newer to say of those.
var _defaults: Dictionary[String, Variant] = {}
## Values that a new default has made equal to it. They count as stored until the file is saved.
var _at_default: Dictionary[String, Variant] = {}
## Name → such a value and the default that it had before, with which it is stored again.
var _former_defaults: Dictionary[String, Array] = {}
## Name → a value, and what a new type made of it. The next type starts from the former again.
var _conversions: Dictionary[String, Array] = {}
## Of its file, when a value was last set aside.
var _stamp: _FileStamp


func _init(holder: Object) -> void:
	object_id = holder.get_instance_id()


## Null if it has been freed.
func object() -> Object:
	return instance_from_id(object_id)


## Takes the values as they are now. [param current] is what its script exports.
func note(current: _Exports) -> void:
	var holder := object()
	if not current.is_broken:
		exports = current
	elif exports == null or exports.definer != current.definer:
		exports = _Exports.new(current.definer, holder)
	_values.clear()
	for name in exports.infos:
		var value: Variant = holder.get(name)
		_defaults[name] = exports.infos[name].default
		var type: int = exports.infos[name].type
		var is_unset: bool = value == null and type not in [TYPE_NIL, TYPE_OBJECT]
		if not (is_unset or Equality.exact(value, _defaults[name])):
			_values[name] = value
			_at_default.erase(name)
			_former_defaults.erase(name)


## For a value of the object that this one replaces. It is newer than what the file stores.
func take_over(name: String, value: Variant, files: _ValuesInFiles) -> void:
	_set_aside(name, value, files)
	untold.erase(name)
	_defaults.get_or_add(name, null)


## Gives the object what it would have if it were loaded with this version of its script.
func carry_over(new: _Exports, files: _ValuesInFiles) -> void:
	var holder := object()
	var was_edited := EditorInterface.is_object_edited(holder)
	if new.is_broken:
		_hold_while_broken(new)
	else:
		_carry_over(new, files)
	# Godot takes any write for an edit, and would save such a resource with the next scene.
	EditorInterface.set_object_edited(holder, was_edited or (needs_saving and holder is Resource))
	note(new)


# A script with errors has no defaults, so a save would write null for them. It takes any name.
func _hold_while_broken(new: _Exports) -> void:
	var holder := object()
	for name in exports.infos:
		if holder.get(name) == null and (name in _values or new.definer == exports.definer):
			holder.set(name, _values.get(name, _defaults[name]))


func _carry_over(new: _Exports, files: _ValuesInFiles) -> void:
	var holder := object()
	var is_saved_since := files.has_changed(_stamp)
	if is_saved_since:
		_at_default.clear()
	_values.merge(_at_default)
	_at_default.clear()
	for name in _former_defaults:
		var value: Variant = _former_defaults[name][0]
		var default: Variant = new.infos[name].default if name in new.infos else value
		if name not in _values and Equality.exact(default, _former_defaults[name][1]):
			_values[name] = value
			needs_saving = true
	var fresh := _initial_values(new)
	for name in _values:
		if name not in new.infos:
			_set_aside(name, _values[name], files)
	for name in new.variables:
		if name not in new.infos and name in fresh and _is_new_variable(name, new):
			holder.set(name, fresh[name])
	for name in new.infos:
		if not _keeps_value(name, new, files):
			var found := _earlier_value(name, new, is_saved_since, files)
			if found:
				_put(name, found[0], new, files)
			elif new.definer == exports.definer and (name in _values or not _is_same(name, new)):
				_write(name, fresh.get(name, new.default_of(name)))


# False if it has no value but the default, or one that no longer fits.
func _keeps_value(name: String, new: _Exports, files: _ValuesInFiles) -> bool:
	if name not in _values:
		return false
	var value: Variant = _values[name]
	var type: int = new.infos[name].type
	# Godot has left such a value alone, and it may be newer than the note.
	var is_untouched := _is_same(name, new) and type in [TYPE_NIL, typeof(value)]
	if is_untouched:
		value = object().get(name)
	var conversion: Array = _conversions.get(name, [value, value])
	var is_plain := typeof(value) not in [TYPE_OBJECT, TYPE_NODE_PATH]
	var is_unedited := is_plain and not is_untouched and Equality.exact(conversion[1], value)
	var original: Variant = conversion[0] if is_unedited else value
	var fitted := new.fitted(name, original, object())
	if fitted.is_empty():
		_set_aside(name, original, files)
		return false
	if not is_untouched:
		_conversions[name] = [original, fitted[0]].duplicate(true)
	var renumbering := new.renumbering(name, value, exports)
	if renumbering:
		renumbered[name] = renumbering
	if not is_untouched or Equality.exact(value, new.infos[name].default):
		# A file has a node as a path, with a mark that the loader needs.
		var types := [typeof(value), typeof(fitted[0])]
		needs_saving = needs_saving or (TYPE_OBJECT in types and TYPE_NODE_PATH in types)
		_put(name, fitted[0], new, files)
	return true


# A list with the value that was set aside, or else that its files store; or an empty one.
func _earlier_value(
	name: String, new: _Exports, is_saved_since: bool, files: _ValuesInFiles
) -> Array:
	var holder := object()
	var default: Variant = new.infos[name].default
	var is_new := name not in _defaults
	var has_new_default := not is_new and not Equality.exact(_defaults[name], default)
	var is_back := name not in exports.infos or name in aside
	var stored: Dictionary = {}
	if is_new or has_new_default or (is_saved_since and is_back):
		stored = files.find(holder, name)
	# Loading a resource again changes it in place, so its file may be ahead of the note.
	var is_file_ahead := is_saved_since and holder is Resource and name not in _values
	if stored and (is_new or is_file_ahead) and not Equality.exact(stored.values()[0], default):
		aside.erase(name)
		_set_aside(name, stored.values()[0], files)
	var values: Array = aside.get(name, [])
	for index in values.size():
		var fitted := new.fitted(name, values[index], holder)
		if fitted:
			needs_saving = needs_saving or (is_saved_since and stored.is_empty())
			values.remove_at(index)
			untold.erase(name)
			if values.is_empty():
				aside.erase(name)
			return fitted
	if not has_new_default or name in _values or _defaults[name] == null:
		return []
	# The old default was a value of its own if its file says so, or if it overrode another.
	var own_file := files.file_of(holder)
	var is_stated := own_file in stored and Equality.exact(stored[own_file], _defaults[name])
	stored.erase(own_file)
	return new.fitted(name, _defaults[name], holder) if is_stated or stored else []


func _is_same(name: String, new: _Exports) -> bool:
	if new.definer != exports.definer or not new.has_same_type(name, exports):
		return false
	return Equality.exact(exports.infos[name].default, new.infos[name].default)


func _is_new_variable(name: String, new: _Exports) -> bool:
	return new.variables[name] != exports.variables.get(name, -1)


# Godot leaves the new variables of a running tool script null, and knows only constant defaults.
# So they come from a new object.
func _initial_values(new: _Exports) -> Dictionary:
	var values := {}
	var script := new.definer as GDScript
	var names := new.variables.keys().filter(_is_new_variable.bind(new))
	if script == null or script != exports.definer or names.is_empty():
		return values
	for method in script.get_script_method_list():
		if method.name == "_init" and len(method.args) > len(method.default_args):
			return values
	var twin: Object = script.new()
	for name: String in names if twin != null else []:
		var value: Variant = twin.get(name)
		if typeof(value) not in [TYPE_CALLABLE, TYPE_SIGNAL] and value is not Node:
			values[name] = value
	if twin != null and twin is not RefCounted:
		twin.free()
	return values


func _set_aside(name: String, value: Variant, files: _ValuesInFiles) -> void:
	var values: Array = aside.get_or_add(name, [])
	values.push_front(value)
	untold[name] = true
	_stamp = files.stamp_of(object())


func _put(name: String, value: Variant, new: _Exports, files: _ValuesInFiles) -> void:
	# With another type than in the scene that it comes from, it would be saved as an override.
	var inherited := files.inherited(object(), name)
	var is_plain := typeof(value) not in [TYPE_OBJECT, TYPE_NODE_PATH]
	var is_inherited := is_plain and inherited and new.fitted(name, inherited[0]) == [value]
	_write(name, inherited[0] if is_inherited and typeof(inherited[0]) != typeof(value) else value)
	if Equality.exact(value, new.infos[name].default):
		_at_default[name] = value
		if name in _defaults and not Equality.exact(value, _defaults[name]):
			_former_defaults[name] = [value, _defaults[name]]
		_stamp = files.stamp_of(object())


# A tool script's setter runs only where something changes.
func _write(name: String, value: Variant) -> void:
	var held: Variant = object().get(name)
	if not is_same(held, value):
		object().set(name, value)
