@tool
extends "../../core/paths/text_follower.gd"
## One scene with the scenes that it instances laid into it, as the game would have it.

const _SceneModel := preload("scene_model.gd")
const Wording := preload("../../core/wording.gd")

## Where a node path leads, when not to a node. No node's path has a colon.
const MISSING := ":missing"
const UNKNOWN := ":unknown"
const MAX_LAYERS := 64

var model: _SceneModel

var _model_of: Callable
var _known_layers: Dictionary[String, Array] = {}


## One of the scenes that have a say in a node.
class _Layer:
	## Null if the scene cannot be read.
	var model: _SceneModel
	## Where that scene's root is in the view, and the node's path from there.
	var root: String
	var path: String
	## Null if that scene does not mention the node.
	var entry: _SceneModel._Entry


## [param model_of] gives the model of a scene's path, or null.
func _init(scene: _SceneModel, model_of: Callable) -> void:
	model = scene
	_model_of = model_of


## The node that [param path] names from the node [param from]. A path that leaves the scene, or
## enters one that cannot be read, is [constant UNKNOWN].
func follow(from: String, path: String) -> String:
	if path.begins_with("/"):
		return UNKNOWN
	var node: String = walk(from, names_in(path))
	if rest.is_empty():
		return node
	return UNKNOWN if rest[0] == ".." or not is_known(node) else MISSING


## A sentence with the names that a path which is [constant MISSING] may have meant, or nothing.
func hint(from: String, path: String) -> String:
	var node: String = walk(from, names_in(path))
	if rest.is_empty():
		return ""
	var wrong := rest[0]
	var names := Array(children_of(node)).map(func(it: String) -> String: return it.get_file())
	if wrong.begins_with("%"):
		names = model.unique_names.keys()
	names.erase(wrong)
	var near := Wording.did_you_mean(wrong, names)
	for other: String in {} if near else model.entries:
		if other.get_file() == wrong.trim_prefix("%") and not model.entries[other].is_override():
			return " The scene has %s." % other
	return near


## Whether all the scenes that have a say in the node can be read.
func is_known(node: String) -> bool:
	return _layers(node).all(func(layer: _Layer) -> bool: return layer.model != null)


## The engine class; empty if it is unknown.
func type_of(node: String) -> String:
	for layer in _layers(node):
		if layer.entry != null and not layer.entry.type.is_empty():
			return layer.entry.type
	return ""


## The text of [method stored], or [constant UNKNOWN] if a scene that may set it cannot be read.
func value_of(node: String, property: String, unset := "") -> String:
	var value := stored(node, property)
	return value.text if value != null else (unset if is_known(node) else UNKNOWN)


## From the outermost scene that sets it; null if none does.
func stored(node: String, property: String) -> _SceneModel._Value:
	for layer in _layers(node):
		if layer.model == null:
			break
		if layer.entry != null and layer.entry.values.has(property):
			return layer.entry.values[property]
	return null


## All that are stored under names with this start.
func values_from(node: String, start: String) -> Dictionary[String, _SceneModel._Value]:
	var found: Dictionary[String, _SceneModel._Value] = {}
	for layer in _layers(node):
		for name: String in {} if layer.entry == null else layer.entry.values:
			if name.begins_with(start):
				found.get_or_add(name, layer.entry.values[name])
	return found


func children_of(node: String) -> PackedStringArray:
	var found := PackedStringArray()
	for layer in _layers(node):
		if layer.model != null:
			for child: String in layer.model.children.get(layer.path, []):
				found.append(join(layer.root, child))
	return found


## The root of the scene that creates the node; empty if no scene that can be read does.
func owner_of(node: String) -> String:
	for layer in _layers(node):
		if layer.entry != null and not layer.entry.is_override():
			return layer.root
	return ""


func _child_of(node: Variant, name: String) -> Variant:
	var child: Variant = join(str(node), name)
	return child if owner_of(str(child)) else null


func _unique_of(node: Variant, name: String) -> Variant:
	var layers := _layers(str(node))
	for owner: String in [node, owner_of(str(node))]:
		for layer in layers:
			if layer.model == null and layer.root == owner:
				return null
			if layer.model != null and layer.model.unique_names.has(name):
				var found := join(layer.root, layer.model.unique_names[name])
				if owner_of(found) == owner:
					return found
	return null


# Outermost first.
func _layers(node: String) -> Array[_Layer]:
	if not _known_layers.has(node):
		var layers: Array[_Layer] = []
		_add_layers(model, ".", node, layers)
		_known_layers[node] = layers
	return _known_layers[node]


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
			var inner: _SceneModel = _model_of.call(holder.instance)
			# A scene that contains itself has no end.
			if inner != null and (inner.faults or layers.size() > MAX_LAYERS):
				inner = null
			var inner_path := "." if above == path else path.trim_prefix(above + "/")
			_add_layers(inner, join(root, above), inner_path, layers)
		above = "" if above == "." else parent_path(above)
