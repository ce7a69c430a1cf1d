@tool
extends RefCounted
## Looks up what the files store for a loaded node or resource. Godot drops a value that has no
## export as it loads a file. Make one for each job, since it keeps what it has read.

const _FileStamp := preload("../../core/file_stamp.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

var _roots := EditorInterface.get_open_scene_roots()
var _stamps: Dictionary[String, _FileStamp] = {}
var _changes: Dictionary[_FileStamp, bool] = {}
var _texts: Dictionary[String, String] = {}
## By a file and a word.
var _mentions: Dictionary[Array, bool] = {}
## A scene → the one that it inherits, or nothing.
var _bases: Dictionary[String, String] = {}
## A file → a node's path or a resource's id → name → value.
var _values: Dictionary[String, Dictionary] = {}


## Null for a node that is in no open scene.
func root_of(node: Node) -> Node:
	while node != null and node not in _roots:
		node = node.get_parent()
	return node


## The file that the object is saved in, or nothing.
func file_of(object: Object) -> String:
	var resource := object as Resource
	if resource != null:
		return resource.resource_path.get_slice("::", 0)
	var root := root_of(object as Node)
	return "" if root == null else root.scene_file_path


## Of that file; null if there is none.
func stamp_of(object: Object) -> _FileStamp:
	var file := file_of(object)
	if file and file not in _stamps:
		_stamps[file] = _FileStamp.new(file, _FileStamp._Kind.CONTENT)
	return _stamps.get(file)


## Whether a stamp's file has other content by now.
func has_changed(stamp: _FileStamp) -> bool:
	if stamp != null and stamp not in _changes:
		_changes[stamp] = stamp.has_changed()
	return stamp != null and _changes[stamp]


## File → the value that it stores. The first one counts; the others are in the scenes that it
## instances or inherits.
func find(object: Object, name: String, skipped_file := "") -> Dictionary[String, Variant]:
	var found: Dictionary[String, Variant] = {}
	var resource := object as Resource
	if resource != null:
		var id := resource.resource_path.get_slice("::", 1) if resource.is_built_in() else ""
		_add(file_of(resource), "::" + id, name, found)
		return found
	var node := object as Node
	var tops: Array[Node] = [node]
	while tops[0].owner != null:
		tops.push_front(tops[0].owner)
	for top in tops:
		var files := [top.scene_file_path]
		for file: String in files:
			if file != skipped_file:
				_add(file, str(top.get_path_to(node)), name, found)
			if file not in _bases:
				_bases[file] = _base_of(file)
			if _bases[file] and _bases[file] not in files:
				files.append(_bases[file])
	return found


## A list with the value that a node has from a scene that it instances or inherits, if any.
func inherited(object: Object, name: String) -> Array:
	return find(object, name, file_of(object)).values().slice(0, 1) if object is Node else []


func _add(file: String, place: String, name: String, found: Dictionary[String, Variant]) -> void:
	# Loading is slow, and most files lack the name.
	if [file, name] not in _mentions:
		_mentions[[file, name]] = _may_mention(file, name)
	if _mentions[[file, name]]:
		var values: Dictionary = _read(file).get(place, {})
		if values.has(name):
			found[file] = values[name]


func _may_mention(file: String, word: String) -> bool:
	if not (ResourceFormat.is_resource_or_scene(file) and FileAccess.file_exists(file)):
		return false
	if not _texts.has(file) and ResourceFormat.is_text(file):
		_texts[file] = FileAccess.get_file_as_string(file)
	return not _texts.has(file) or _texts[file].contains(word)


func _base_of(file: String) -> String:
	if not _may_mention(file, "instance"):
		return ""
	var text: String = _texts.get(file, "")
	var root_line := text.substr(maxi(text.find("[node "), 0), 1000).get_slice("\n", 0)
	return _read(file).get("base", "") if text.is_empty() or "instance" in root_line else ""


func _read(file: String) -> Dictionary:
	if _values.has(file):
		return _values[file]
	var values := {}
	_values[file] = values
	var copy := ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_IGNORE)
	if copy == null:
		return values
	var is_embedded := func(resource: Resource) -> bool: return resource.is_built_in()
	for place in StoredValues.new([TYPE_OBJECT]).below(copy, is_embedded):
		var part: Resource = place.value if place.value is Resource else null
		if part != null and part.is_built_in() and part.get_script() != null:
			values["::" + part.resource_scene_unique_id] = StoredValues.of(part)
	var scene := copy as PackedScene
	if scene == null:
		values["::"] = StoredValues.of(copy)
		return values
	var state := scene.get_state()
	for index in state.get_node_count():
		var stored := {}
		for at in state.get_node_property_count(index):
			var name := str(state.get_node_property_name(index, at))
			stored[name] = state.get_node_property_value(index, at)
		values[str(state.get_node_path(index)).trim_prefix("./")] = stored
	if state.get_node_count() > 0 and state.get_node_instance(0) != null:
		values.base = state.get_node_instance(0).resource_path
	return values
