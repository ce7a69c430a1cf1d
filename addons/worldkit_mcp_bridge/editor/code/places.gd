@tool
extends RefCounted
## Where scripts and scenes are used as nodes, and where node paths lead from there. It remembers
## what it found, so make one for each piece of work.

const Facts := preload("facts.gd")
const _Members := preload("members.gd")
const _Outline := preload("../scripts/outline.gd")
const _SceneView := preload("scene_view.gd")
const _Sources := preload("sources.gd")
const Uids := preload("../../core/uids.gd")
const _ValueType := preload("value_type.gd")

## How many of a scene's instances are looked at for what the scene itself leaves open.
const MAX_INSTANCES := 8

var _members: _Members
var _sources: _Sources
var _views: Dictionary[String, _SceneView] = {}
var _of_scripts: Dictionary[_Outline, Array] = {}
var _instances: Dictionary[String, Array] = {}


## With the one type, or empty for null.
static func listed(type: _ValueType) -> Array[_ValueType]:
	var list: Array[_ValueType] = []
	if type != null:
		list.append(type)
	return list


func _init(members: _Members) -> void:
	_members = members
	_sources = members.sources


## Null if the scene cannot be read whole.
func view_of(scene: String) -> _SceneView:
	if not _views.has(scene):
		var model := _sources.model(scene)
		var is_whole := model != null and model.faults.is_empty() and not model.entries.is_empty()
		_views[scene] = _SceneView.new(model, _sources.model) if is_whole else null
	return _views[scene]


func root_of(scene: String) -> _ValueType:
	return null if view_of(scene) == null else _members.of_node(view_of(scene), ".")


## Null if the project has no autoload of that name, or it cannot be read.
func autoload(name: String) -> _ValueType:
	var file := _sources.autoload(name)
	var outline := _sources.of(file)
	if outline == null:
		return root_of(file) if file else null
	var type := _members.instance_of(outline)
	type.is_exact = true
	return type


## The nodes of scenes that have the script, or one that extends it.
func of_script(outline: _Outline) -> Array[_ValueType]:
	if not _of_scripts.has(outline):
		var found: Array[_ValueType] = []
		for script in PackedStringArray() if outline.outer else subclasses(outline.path):
			for scene: String in _sources.providers(Facts.ATTACHES + script):
				var view := view_of(scene)
				for node: String in [] if view == null else view.model.nodes_with(script):
					var type := _members.of_node(view, node)
					if type != null:
						found.append(type)
		_of_scripts[outline] = found
	return _of_scripts[outline]


## The script itself, and the files whose class extends it.
func subclasses(path: String) -> PackedStringArray:
	var found := [path]
	for base: String in found:
		var outline := _sources.of(base)
		var spellings := [base] if outline == null else [base, outline.global_name]
		for spelling: String in spellings:
			for file: String in _sources.providers(Facts.EXTENDS + spelling):
				for heir in _sources.outlines_in(file):
					var is_heir := heir.outer == null and Uids.path_of(heir.base) == spelling
					if is_heir and not found.has(heir.path):
						found.append(heir.path)
	return found


## The first few nodes of other scenes that are instances of this one.
func instances_of(scene: String) -> Array[_ValueType]:
	if not _instances.has(scene):
		var found: Array[_ValueType] = []
		for user: String in _sources.providers(Facts.INSTANCES + scene):
			var view := view_of(user) if found.size() < MAX_INSTANCES else null as _SceneView
			for node: String in [] if view == null else view.model.instances_of(scene):
				var type := _members.of_node(view, node)
				if type != null and found.size() < MAX_INSTANCES:
					found.append(type)
		_instances[scene] = found
	return _instances[scene]


## The same node as the scenes that instance or inherit its own have it.
func seen_from_outside(type: _ValueType) -> Array[_ValueType]:
	var found: Array[_ValueType] = []
	for instance: _ValueType in [] if type.view == null else instances_of(type.view.model.path):
		var same := _members.of_node(instance.view, _SceneView.join(instance.node, type.node))
		if same != null:
			found.append(same)
	return found


## What a node path leads to from each of [param starts]. Nothing, unless that is known for all of
## those from which it leads anywhere.
func follow(starts: Array[_ValueType], path: String) -> Array[_ValueType]:
	if path.begins_with("/root/"):
		var names := path.trim_prefix("/root/").split("/", false, 1)
		var top := autoload(names[0]) if names else null as _ValueType
		if top == null or names.size() == 1:
			return listed(top)
		return follow([top], names[1])
	var found: Array[_ValueType] = []
	for start in starts:
		var node := (
			_SceneView.UNKNOWN if start.view == null else start.view.follow(start.node, path)
		)
		var reached := listed(_members.of_node(start.view, node))
		if reached.is_empty() and start.view != null:
			reached = _follow_outside(start, path)
		if reached.is_empty() and node != _SceneView.MISSING:
			return []
		for type in reached:
			type.is_sure = type.is_sure and start.is_sure
		found.append_array(reached)
	return found


# Code may put the scene anywhere else too, so this is never sure.
func _follow_outside(start: _ValueType, path: String) -> Array[_ValueType]:
	var found: Array[_ValueType] = []
	for outside in seen_from_outside(start):
		var type := _members.of_node(outside.view, outside.view.follow(outside.node, path))
		if type != null:
			type.is_sure = false
			found.append(type)
	return found
