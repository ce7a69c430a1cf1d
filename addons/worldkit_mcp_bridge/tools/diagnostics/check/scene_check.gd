@tool
extends RefCounted
## Applies the rules to whole scenes.

const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const _SceneLibrary := preload("scene_library.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneRules := preload("scene_rules.gd")
const _SceneView := preload("scene_view.gd")

## How many of a scene's instances are looked at for what the scene itself lacks.
const MAX_INSTANCES := 8

var _library: _SceneLibrary
var _outlines: _Outlines
var _pace: _Pace
var _find_users: Callable
## A scene → its rules as they apply to each of its instances in other scenes.
var _instances: Dictionary[_SceneModel, Array] = {}


## [param find_users] is awaited with a file, and gives the scenes that name it.
func _init(library: _SceneLibrary, outlines: _Outlines, pace: _Pace, find_users: Callable) -> void:
	_library = library
	_outlines = outlines
	_pace = pace
	_find_users = find_users


func check(model: _SceneModel) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	var rules := _rules(model, ".", model)
	for entry: _SceneModel._Entry in model.entries.values():
		if not await _pace.pause_if_due():
			break
		var faults := rules.check_entry(entry)
		if not faults.is_empty():
			found.append_array(await _not_supplied(faults, model, &"check_entry", entry))
	for connection in model.connections:
		if not await _pace.pause_if_due():
			break
		var faults := rules.check_connection(connection)
		if not faults.is_empty():
			found.append_array(await _not_supplied(faults, model, &"check_connection", connection))
	return found


func _rules(outer: _SceneModel, root: String, model: _SceneModel) -> _SceneRules:
	return _SceneRules.new(_SceneView.new(outer, _library.models), root, model.path, _outlines)


# A scene may leave a shape, a child or a script to the scenes that instance it, so only
# the faults that all of its instances have too are kept.
func _not_supplied(faults: Array, model: _SceneModel, rule: StringName, subject: Variant) -> Array:
	if not _instances.has(model):
		_instances[model] = await _find_instances(model)
	for instance: _SceneRules in _instances[model]:
		var there: Array = instance.call(rule, subject)
		var keys := there.map(Diagnostics.key)
		faults = faults.filter(func(it: _Diagnostic) -> bool: return Diagnostics.key(it) in keys)
	return faults


func _find_instances(model: _SceneModel) -> Array[_SceneRules]:
	var instances: Array[_SceneRules] = []
	for user: String in await _find_users.call(model.path):
		var outer := await _library.read(user)
		if outer == null or not outer.instanced.get(model.path, false):
			continue
		for entry: _SceneModel._Entry in outer.entries.values():
			if instances.size() >= MAX_INSTANCES or not await _pace.pause_if_due():
				return instances
			if entry.instance == model.path:
				instances.append(_rules(outer, entry.path, model))
	return instances
