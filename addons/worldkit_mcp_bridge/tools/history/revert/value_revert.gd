@tool
extends RefCounted
## Gives one property its earlier value, with those that its setter changed along with it.

const _Change := preload("../../../core/change.gd")
const ChangeText := preload("../../../editor/record/change_text.gd")
const Equality := preload("../../../shared/values/equality.gd")
const _Frozen := preload("../../../core/frozen.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const _PropertyChange := preload("../../../shared/values/property_change.gd")
const PropertyList := preload("../../../shared/values/property_list.gd")
const _PropertyRef := preload("../../../shared/values/property_ref.gd")
const _Reply := preload("../../../core/reply.gd")
const _RevertJob := preload("revert_job.gd")
const StoredValues := preload("../../../shared/values/stored_values.gd")
const _Thaw := preload("thaw.gd")
const UnlistedKeys := preload("../../../shared/values/unlisted_keys.gd")

## A control works these out from its anchors and its parent, and setting one moves it.
const DERIVED: Array[String] = ["anchors_preset", "layout_mode"]

var _job: _RevertJob
var _change: _Change
var _property: _PropertyRef
var _before: Dictionary
var _after: Dictionary


func _init(job: _RevertJob) -> void:
	_job = job
	_change = job.step.change


## [param origin] is the step's node, or the resource of its file. False if nothing was changed.
func run(origin: Object, root: Node, find_part: Callable) -> bool:
	var name := _change.name
	var thaw := _Thaw.new(_job, root, find_part)
	_before = thaw.all(_change.before)
	_after = _Thaw.new(_job, root).all(_change.after)
	var check := _Reply.new()
	var add_key := Callable() if _after.has(name) else _add_key
	_property = _PropertyRef.new(origin, _change.property_path(), check, add_key)
	if check.failed:
		if _before.has(name):
			_job.conflict("%s is no longer there." % _label(_change.property_path()))
		return false
	UnlistedKeys.note_if_new(_property, _job.request.journal)
	var holder := _property.holder
	var differing := _after.keys().filter(_has_changed_since)
	var is_derived := _change.details.has("is_derived")
	# A view of other values may read otherwise in a scene that has no tab.
	var is_view_only := is_derived and differing == [name] and _after.size() > 1
	var is_touched := name in differing and not is_view_only
	if _job.timeline.rivals(_job.step) or (is_touched and not _is_as_before()):
		var values := [_after.get(name), holder.get(name)].map(_shown)
		var text := "%s was set to %s, and since then to %s." % ([_label(name)] + values)
		_job.conflict("%s was set again since." % _label(name) if values[0] == values[1] else text)
		return false
	if _property.is_new or (is_touched and _is_as_before()) or not thaw.check():
		return _property.is_new
	differing.erase(name)
	_write(differing, is_derived and not differing.is_empty())
	return true


func _add_key(resource: Resource, key: String) -> bool:
	var decode := func(_slot: Object) -> Variant: return _before[key]
	return UnlistedKeys.add_undoably(resource, key, null, decode, _job.request.journal)


func _has_changed_since(name: String) -> bool:
	var is_ignored := name in DERIVED and name != _change.name
	return not is_ignored and not LoadedResources.is_alike(_property.holder.get(name), _after[name])


func _is_as_before() -> bool:
	var name := _change.name
	return _before.has(name) and LoadedResources.is_alike(_property.holder.get(name), _before[name])


# [param differing] have later values, which stay. With [param is_loose], the property is a view of
# those, as a position is of a transform, and they follow it.
func _write(differing: Array, is_loose: bool) -> void:
	var holder := _property.holder
	var name := _change.name
	var journal := _job.request.journal
	var now := StoredValues.of(holder)
	var chosen := _chosen_names(differing)
	if not _before.has(name):
		UnlistedKeys.remove_undoably(_property, journal)
	else:
		var write := _PropertyChange.new(_property, _before[name])
		_PropertyRef.put(holder, name, _before[name])
		if not is_loose:
			_put_others(now, differing)
		write.record(_property, _before[name], journal, _job.request)
	var left := StoredValues.of(holder)
	for other: String in [] if is_loose else now.keys().filter(_is_later.bind(differing)):
		var is_changed := other in left and not LoadedResources.is_alike(left[other], now[other])
		if is_changed or (other in chosen and other not in left):
			_job.conflict("%s was set since, and would be lost." % _label(other))


# Whether the property's value is none of this step's doing.
func _is_later(name: String, differing: Array) -> bool:
	return name in differing or not (name in _after or name in _before or name in DERIVED)


func _put_others(now: Dictionary, differing: Array) -> void:
	var holder := _property.holder
	var listed := StoredValues.of(holder)
	var wanted := {}
	for other: String in now:
		if _is_later(other, differing) and other in listed:
			wanted[other] = now[other]
	for other: String in _before:
		if other not in differing and other != _change.name:
			wanted[other] = _before[other]
	# Twice, since one property can hold another back, as a minimum does a maximum.
	for _attempt in 2:
		for other: String in wanted:
			if not Equality.exact(holder.get(other), wanted[other]):
				_PropertyRef.put(holder, other, wanted[other])


# The properties that would be somebody's work if they went: exports, parameters and tiles' data.
func _chosen_names(differing: Array) -> Array:
	var holder := _property.holder
	var names := differing.duplicate()
	var script: Script = holder.get_script()
	for info: Dictionary in [] if script == null else script.get_script_property_list():
		var name: String = info.name
		if not Equality.exact(holder.get(name), script.get_property_default_value(name)):
			names.append(name)
	for info: Dictionary in PropertyList.changed(holder) if holder is Resource else []:
		var name: String = info.name
		var is_of_tile := holder is TileSetSource and name.count("/") > 1
		if is_of_tile or name.begins_with("shader_parameter/"):
			names.append(name)
	return names


func _label(name: String) -> String:
	var path := ":".join(_change.trail + [name]) if name != _change.property_path() else name
	return "%s of %s" % [path, _job.step.node] if _change.node else path


func _shown(value: Variant) -> String:
	var parts := {}
	var root := _job.request.journal.notes.root
	return ChangeText.of(_Frozen.new(parts, root, _job.file()).of(value), parts)
