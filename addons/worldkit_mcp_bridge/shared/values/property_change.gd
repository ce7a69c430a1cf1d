@tool
extends RefCounted
## One write of a property, with all that it changed, for undo and redo. Setters change other
## properties too (a maximum clamps the value, a count drops items), so every saved property of the
## object is read before and after the write.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const Equality := preload("equality.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const _Outlook := preload("../../core/outlook.gd")
const _PropertyChange := preload("property_change.gd")
const PropertyList := preload("property_list.gd")
const _PropertyRef := preload("property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SideEffects := preload("side_effects.gd")
const _ToolSetter := preload("tool_setter.gd")

## Whether the write changed anything that is saved. Known after [method record].
var is_saved: bool

var _holder: Object
var _name: String
var _leftovers: _Leftovers
## The property's own value, the names of the saved properties, and their values.
var _old_value: Variant
var _old_names: Array
var _old_values: Array
var _new_value: Variant
var _new_names: Array
var _new_values: Array
var _is_simple: bool
var _has_list_changed: bool
## Null unless a script runs for the write.
var _setter: _ToolSetter
## Null unless the write may reach other nodes.
var _effects: _SideEffects


## Make it just before [param value] is written.
func _init(property: _PropertyRef, value: Variant) -> void:
	_holder = property.holder
	_name = property.name
	_old_value = _holder.get(_name)
	_is_simple = property.cache != null and property.cache.is_simple(_name, value)
	if _is_simple:
		_old_names = property.cache.stored_names
	else:
		_old_names = [_name] if property.is_only_stored else _saved_names(property.property_list())
		if property.cache != null:
			_holder.property_list_changed.connect(_on_list_changed)
	_old_values = _old_names.map(_holder.get)
	if _holder.get_script() != null:
		_setter = _ToolSetter.watch(_holder, _name)
	if _setter != null or _SideEffects.REACHING.has(_name):
		_effects = _SideEffects.watch(_holder, _name, _setter != null)


## Call it after the write. False if that changed nothing, and so is not recorded. A write that
## failed is recorded in any case, since its setter may have left something behind.
func record(property: _PropertyRef, value: Variant, journal: _Journal, reply: _Reply) -> bool:
	var has_spread := _setter != null and _setter.finish(_name, journal, reply)
	if _effects != null and _effects.finish(_name, reply):
		has_spread = true
	_new_value = _holder.get(_name)
	if _is_simple or property.is_only_stored:
		_new_names = _old_names
		_new_values = _new_names.map(_holder.get)
		is_saved = _new_values != _old_values
	else:
		_compare_lists(property, value)
	if not (is_saved or reply.failed or has_spread) and Equality.exact(_old_value, _new_value):
		return false
	_leftovers = journal.leftovers
	journal.record(_restore.bind(self, true), _restore.bind(self, false))
	if property.home and not ResourceFormat.is_scene(property.home):
		journal.guard(_foresee)
	if journal.notes.has_values:
		_note(property, journal.notes)
	return true


# Objects and containers may change with later steps. Anything else can wait until after the reply.
func _note(property: _PropertyRef, notes: _ChangeNotes) -> void:
	var change := notes.of_property(property.origin, property.trail, _name)
	if maxi(typeof(_old_value), typeof(_new_value)) < TYPE_OBJECT:
		change.complete = _describe.bind(self, notes)
	else:
		_describe(change, self, notes)
	if _effects != null:
		_effects.note(notes)


static func _describe(change: _Change, write: _PropertyChange, notes: _ChangeNotes) -> void:
	var before := {write._name: write._old_value}
	var after := {write._name: write._new_value}
	var index := write._new_names.find(write._name)
	if index < 0:
		change.details.is_derived = true
	var others := write._new_values.duplicate()
	if index >= 0:
		others[index] = write._old_value
	if others != write._old_values:
		before.merge(write._changed(false))
		after.merge(write._changed(true))
	notes.fill(change, before, after)


# Also tells the cache of a write for which the lists were not needed.
func _compare_lists(property: _PropertyRef, value: Variant) -> void:
	var listed := PropertyList.of_object(_holder)
	_new_names = _saved_names(listed)
	_new_values = _new_names.map(_holder.get)
	var changed := _changed(false).merged(_changed(true)).keys()
	is_saved = not changed.is_empty()
	if property.cache == null:
		return
	_holder.property_list_changed.disconnect(_on_list_changed)
	var is_same_list := listed.keys() == property.property_list().keys() and not _has_list_changed
	if is_saved and is_same_list and _new_names == _old_names:
		if changed.all(property.cache.stored_names.has):
			property.cache.note_simple(_name, value)


func _saved_names(listed: Dictionary) -> Array:
	var names := []
	for info: Dictionary in listed.values():
		var is_written: bool = info.name == _name and info.usage & PROPERTY_USAGE_STORAGE
		if is_written or PropertyList.may_change_with_others(info):
			names.append(info.name)
	return names


# Name → new or old value, of the properties that the write changed, added or took away.
func _changed(is_new: bool) -> Dictionary:
	var found := _by_name(is_new)
	var others := _by_name(not is_new)
	for name: String in others:
		if found.has(name):
			if is_same(found[name], others[name]) or Equality.exact(found[name], others[name]):
				found.erase(name)
	return found


func _by_name(is_new: bool) -> Dictionary:
	var names := _new_names if is_new else _old_names
	var values := {}
	for index in names.size():
		values[str(names[index])] = _new_values[index] if is_new else _old_values[index]
	return values


# Setting the value back has side effects of its own, so all saved properties are put right: those
# that the write changed as they were then, and the rest as they are now. It is static, since a
# callable keeps its arguments alive and not its object.
static func _restore(change: _PropertyChange, is_redo: bool) -> void:
	if not is_instance_valid(change._holder):
		return
	var holder := change._holder
	var name := change._name
	var value: Variant = change._new_value if is_redo else change._old_value
	var lacks_export := holder.get_script() != null and name not in holder and "/" not in name
	if lacks_export and value != null and change._leftovers.hand_over(holder, name, value):
		return
	var changed := change._changed(is_redo)
	var wanted := {}
	for other: String in change._new_names if is_redo else change._old_names:
		wanted[other] = changed[other] if changed.has(other) else holder.get(other)
	if change._setter != null and is_redo:
		change._setter.back_up()
	_PropertyRef.put(holder, name, value)
	# Twice, since one property can hold another back, as a minimum does a maximum.
	for _attempt in 2:
		for other: String in wanted:
			if not Equality.exact(holder.get(other), wanted[other]):
				_PropertyRef.put(holder, other, wanted[other])
	if change._setter != null and not is_redo:
		change._setter.restore_children()
	if change._effects != null and not is_redo:
		change._effects.restore(change._leftovers)
	if changed.has(name) and not Equality.close(holder.get(name), value):
		change._leftovers.report("Godot does not let %s be set back to %s." % [name, value])
	# Metadata is saved in the order in which it was set, so a key that comes back would be last.
	if name.begins_with(_PropertyRef.METADATA) and change._new_value == null:
		for other: String in wanted:
			if other.begins_with(_PropertyRef.METADATA):
				_PropertyRef.put(holder, other, null)
				_PropertyRef.put(holder, other, wanted[other])


func _on_list_changed() -> void:
	_has_list_changed = true


# A resource file can be changed from outside, and through the history of any scene that uses it.
func _foresee(outlook: _Outlook) -> void:
	var resource := _holder as Resource
	if resource == null or resource.resource_path.is_empty():
		return
	outlook.loaded[resource.resource_path.get_slice("::", 0)] = true
	var left := _changed(not outlook.is_redo)
	for name: String in left:
		var is_as_left := Equality.same_saved(resource.get(name), left[name])
		outlook.replace_value("%s of %s" % [name, resource.resource_path], is_as_left)
