@tool
extends "../../../core/paths/text_follower.gd"
## One scene with the scenes that it instances laid into it, as the game would have it.

const _SceneModel := preload("scene_model.gd")

## Where a node path leads, when not to a node. No node's path has a colon.
const MISSING := ":missing"
const UNKNOWN := ":unknown"

var model: _SceneModel

var _models: Dictionary[String, _SceneModel]


## One of the scenes that have a say in a node.
class _Layer:
	## Null if the scene cannot be read.
	var model: _SceneModel
	## Where that scene's root is in the view, and the node's path from there.
	var root: String
	var path: String
	## Null if that scene does not mention the node.
	var entry: _SceneModel._Entry


func _init(scene: _SceneModel, models: Dictionary[String, _SceneModel]) -> void:
	model = scene
	_models = models


## The node that [param path] names from the node [param from]. A path that leaves the scene, or
## enters one that cannot be read, is [constant UNKNOWN].
func follow(from: String, path: String) -> String:
	if path.begins_with("/"):
		return UNKNOWN
	var node: String = walk(from, names_in(path))
	if rest.is_empty():
		return node
	var is_unreadable := func(layer: _Layer) -> bool: return layer.model == null
	return UNKNOWN if rest[0] == ".." or _layers(node).any(is_unreadable) else MISSING


## The engine class; empty if it is unknown.
func type_of(node: String) -> String:
	for layer in _layers(node):
		if layer.entry != null and not layer.entry.type.is_empty():
			return layer.entry.type
	return ""


## One of [member SceneModel.Entry.values], from the outermost scene that sets it.
func value_of(node: String, property: String, unset := "") -> String:
	for layer in _layers(node):
		if layer.model == null:
			return UNKNOWN
		if layer.entry != null and layer.entry.values.has(property):
			return layer.entry.values[property]
	return unset


func children_of(node: String) -> PackedStringArray:
	var found := PackedStringArray()
	for layer in _layers(node):
		if layer.model != null:
			for child: String in layer.model.children.get(layer.path, []):
				found.append(join(layer.root, child))
	return found


func _child_of(node: Variant, name: String) -> Variant:
	var child: Variant = join(str(node), name)
	return child if _owner_of(str(child)) else null


func _unique_of(node: Variant, name: String) -> Variant:
	var layers := _layers(str(node))
	for owner: String in [node, _owner_of(str(node))]:
		for layer in layers:
			if layer.model == null and layer.root == owner:
				return null
			if layer.model != null and layer.model.unique_names.has(name):
				var found := join(layer.root, layer.model.unique_names[name])
				if _owner_of(found) == owner:
					return found
	return null


# The root of the scene that creates the node; empty if no scene that can be read does.
func _owner_of(node: String) -> String:
	for layer in _layers(node):
		if layer.entry != null and not layer.entry.is_override():
			return layer.root
	return ""


# Outermost first.
func _layers(node: String) -> Array[_Layer]:
	var layers: Array[_Layer] = []
	_add_layers(model, ".", node, layers)
	return layers


func _add_layers(scene: _SceneModel, root: String, path: String, layers: Array[_Layer]) -> void:
	var layer := _Layer.new()
	layer.model = scene
	layer.root = root
	layer.path = path
	layer.entry = null if scene == null else scene.entries.get(path)
	layers.append(layer)
	var above := "" if scene == null or scene.instanced.is_empty() else path
	while not above.is_empty():
		var holder: _SceneModel._Entry = scene.entries.get(above)
		if holder != null and not holder.instance.is_empty():
			var inner := _models[holder.instance] if scene.instanced[holder.instance] else null
			var inner_path := "." if above == path else path.trim_prefix(above + "/")
			_add_layers(inner, join(root, above), inner_path, layers)
		above = "" if above == "." else parent_path(above)
