@tool
extends RefCounted
## One scene with the scenes that it instances laid into it, as the game would have it.

const _SceneModel := preload("scene_model.gd")

## Where a node path leads, when not to a node. No node's path has a colon.
const MISSING := ":missing"
const UNKNOWN := ":unknown"

var model: _SceneModel

var _models: Dictionary[String, _SceneModel]


func _init(scene: _SceneModel, models: Dictionary[String, _SceneModel]) -> void:
	model = scene
	_models = models


## The node that [param written] names from the node [param from]. A path that leaves the scene, or
## enters one that cannot be read, is [constant UNKNOWN].
func follow(from: String, written: String) -> String:
	if written.begins_with("/"):
		return UNKNOWN
	var node := from
	for step in written.get_slice(":", 0).split("/", false):
		if step == "..":
			node = UNKNOWN if node == "." else _SceneModel.parent_of(node)
		elif step.begins_with("%"):
			node = _unique(node, step)
		elif step != ".":
			node = _existing(_SceneModel.join(node, step))
		if node == UNKNOWN or node == MISSING:
			break
	return node


## The engine class; empty if it is unknown.
func type_of(node: String) -> String:
	for layer in _layers(node):
		var entry: _SceneModel._Entry = layer.entry
		if entry != null and not entry.type.is_empty():
			return entry.type
	return ""


## One of [member SceneModel.Entry.values], from the outermost scene that sets it.
func value_of(node: String, property: String, unset := "") -> String:
	for layer in _layers(node):
		var entry: _SceneModel._Entry = layer.entry
		if layer.model == null:
			return UNKNOWN
		if entry != null and entry.values.has(property):
			return entry.values[property]
	return unset


func children_of(node: String) -> PackedStringArray:
	var found := PackedStringArray()
	for layer in _layers(node):
		var scene: _SceneModel = layer.model
		for child: String in [] if scene == null else scene.children.get(layer.path, []):
			found.append(_SceneModel.join(str(layer.root), child))
	return found


func _existing(node: String) -> String:
	var result := MISSING
	for layer in _layers(node):
		var entry: _SceneModel._Entry = layer.entry
		if entry != null and not (entry.type.is_empty() and entry.instance.is_empty()):
			return node
		if layer.model == null:
			result = UNKNOWN
	return result


func _unique(node: String, name: String) -> String:
	var layers := _layers(node)
	layers.reverse()
	for layer in layers:
		var scene: _SceneModel = layer.model
		if scene == null:
			return UNKNOWN
		if scene.unique_names.has(name):
			return _SceneModel.join(str(layer.root), scene.unique_names[name])
	return MISSING


# Each scene that has a say in the node, outermost first: its `model` (null if unreadable), the
# path of its `root` here, and the node's `path` and `entry` (or null) in it.
func _layers(node: String) -> Array[Dictionary]:
	var layers: Array[Dictionary] = []
	_add_layers(model, ".", node, layers)
	return layers


func _add_layers(scene: _SceneModel, root: String, path: String, layers: Array[Dictionary]) -> void:
	var entry: _SceneModel._Entry = null if scene == null else scene.entries.get(path)
	layers.append({"model": scene, "root": root, "path": path, "entry": entry})
	if scene == null or scene.instanced.is_empty():
		return
	var above := path
	while true:
		var holder: _SceneModel._Entry = scene.entries.get(above)
		if holder != null and not holder.instance.is_empty():
			var inner := _models[holder.instance] if scene.instanced[holder.instance] else null
			var rest := "." if above == path else path.trim_prefix(above + "/")
			_add_layers(inner, _SceneModel.join(root, above), rest, layers)
		if above == ".":
			return
		above = _SceneModel.parent_of(above)
