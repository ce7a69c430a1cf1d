@tool
extends RefCounted
## One write of a property, with all that it changed, for undo and redo. Setters change other
## properties too (a maximum clamps the value, a count drops items), so every saved property of the
## object is read before and after the write.

const Equality := preload("equality.gd")
const _Journal := preload("../../core/journal.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const _PropertyChange := preload("property_change.gd")
const PropertyList := preload("property_list.gd")
const _PropertyRef := preload("property_ref.gd")

enum _Side { BEFORE, AFTER }

## Whether the write changed anything that is saved. Known after [method finish].
var is_saved := false

var _holder: Object
var _name: String
var _leftovers: _Leftovers
## By side: the property's value, the names of the saved properties, and their values.
var _value: Array = [null, null]
var _names: Array[Array] = [[], []]
var _values: Array[Array] = [[], []]
## The names of all that the holder listed before; empty if it did not have to be asked.
var _listed: Array
var _has_announced := false


## Make it just before [param value] is written.
func _init(property: _PropertyRef, value: Variant) -> void:
	_holder = property.holder
	_name = property.name
	if property.is_only_stored:
		_read(_Side.BEFORE, [_name])
	elif property.cache != null and property.cache.is_simple(_name, value):
		_read(_Side.BEFORE, property.cache.stored_names)
	else:
		var listed := property.property_list()
		_listed = listed.keys()
		_read(_Side.BEFORE, _names_to_keep(listed))
		_holder.property_list_changed.connect(_on_list_changed)


## Call it after the write. False if that changed nothing.
func finish(property: _PropertyRef, value: Variant) -> bool:
	if _listed.is_empty():
		_read(_Side.AFTER, _names[_Side.BEFORE])
		is_saved = _values[_Side.BEFORE] != _values[_Side.AFTER]
	else:
		_holder.property_list_changed.disconnect(_on_list_changed)
		var listed := PropertyList.of_object(_holder)
		_read(_Side.AFTER, _names_to_keep(listed))
		var changed := _changed(_Side.BEFORE).merged(_changed(_Side.AFTER)).keys()
		is_saved = not changed.is_empty()
		var is_same_list := listed.keys() == _listed and _names[0] == _names[1]
		if property.cache != null and is_saved and is_same_list and not _has_announced:
			if changed.all(property.cache.stored_names.has):
				property.cache.note_simple(_name, value)
		_listed = []
	return is_saved or not Equality.exact(_value[_Side.BEFORE], _value[_Side.AFTER])


func record(journal: _Journal) -> void:
	_leftovers = journal.leftovers
	journal.record(_step.bind(self, _Side.AFTER), _step.bind(self, _Side.BEFORE))


# Static, since a callable keeps its arguments alive and not its object.
static func _step(change: _PropertyChange, side: _Side) -> void:
	change._restore(side)


func _read(side: _Side, names: Array) -> void:
	_value[side] = _holder.get(_name)
	_names[side] = names
	_values[side] = names.map(_holder.get)


func _names_to_keep(listed: Dictionary) -> Array:
	var names := []
	for name: String in listed:
		var info: Dictionary = listed[name]
		var is_written: bool = name == _name and info.usage & PROPERTY_USAGE_STORAGE
		if is_written or PropertyList.may_change_with_others(info):
			names.append(name)
	return names


# Name → value, for what one side has and the other lacks or has otherwise.
func _changed(side: _Side) -> Dictionary:
	var others := _by_name(_Side.AFTER if side == _Side.BEFORE else _Side.BEFORE)
	var found := _by_name(side)
	for name: String in others:
		if found.has(name):
			if is_same(found[name], others[name]) or Equality.exact(found[name], others[name]):
				found.erase(name)
	return found


func _by_name(side: _Side) -> Dictionary:
	var values := {}
	for index in _names[side].size():
		values[str(_names[side][index])] = _values[side][index]
	return values


# Setting the value back has side effects of its own, so all saved properties are put right: those
# that the write changed as they were on that side, and the rest as they are now.
func _restore(side: _Side) -> void:
	var changed := _changed(side)
	var value: Variant = _value[side]
	var wanted := {}
	for name: String in _names[side]:
		wanted[name] = changed[name] if changed.has(name) else _holder.get(name)
	_PropertyRef.put(_holder, _name, value)
	# Twice, since one property can hold another back, as a minimum does a maximum.
	for _attempt in 2:
		var is_restored := true
		for name: String in wanted:
			if not Equality.exact(_holder.get(name), wanted[name]):
				_PropertyRef.put(_holder, name, wanted[name])
				is_restored = false
		if is_restored:
			break
	if changed.has(_name) and not Equality.close(_holder.get(_name), value):
		_leftovers.report("Godot does not let %s be set back to %s." % [_name, value])
	if _name.begins_with(_PropertyRef.METADATA) and _value[_Side.AFTER] == null:
		_order_metadata(_names[side])


# Metadata is saved in the order in which it was set, and a key that comes back would be the last.
func _order_metadata(names: Array) -> void:
	for name: String in names:
		if name.begins_with(_PropertyRef.METADATA):
			var value: Variant = _holder.get(name)
			_PropertyRef.put(_holder, name, null)
			_PropertyRef.put(_holder, name, value)


func _on_list_changed() -> void:
	_has_announced = true
