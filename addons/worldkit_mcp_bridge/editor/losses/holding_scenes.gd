@tool
extends RefCounted
## The scenes that instance or inherit one whose nodes have moved. They name those nodes by their
## paths, and Godot follows a move only where both files have an id for the node.

const Disk := preload("../../core/disk.gd")
const FileEdits := preload("../files/file_edits.gd")
const _FileIndex := preload("../files/file_index.gd")
const FileSync := preload("../files/file_sync.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _Journal := preload("../../core/journal.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const _NodeMoves := preload("node_moves.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("resource_losses.gd")
const SceneFile := preload("../files/scene_file.gd")
const SceneLosses := preload("scene_losses.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")

## A scene's file → the paths at which it has the root of the inner scene.
var _places: Dictionary[String, PackedStringArray] = {}
var _holders: PackedStringArray


func _init(inner_scene: String, index: _FileIndex) -> void:
	_places[inner_scene] = PackedStringArray(["."])
	_holders = index.scenes_that_hold(inner_scene)


## Makes a scene's file name the nodes where they are now. False if it needs no change, or fails.
static func rewrite(path: String, moves: _NodeMoves, reply: _Reply) -> bool:
	var was_current := not HeldVersions.has_changed(path, HeldVersions._Place.TAB)
	var is_written := false
	if ResourceFormat.is_text(path):
		var text := moves.applied_to_text(_SceneText.read(path))
		is_written = text and FileEdits.write(_Journal.new(), path, text.to_utf8_buffer(), reply)
	else:
		is_written = _rewrite_binary(path, moves, reply)
	if is_written:
		if was_current:
			HeldVersions.note(path, HeldVersions._Place.TAB)
		LoadedResources.refresh(path)
		FileSync.take_in_soon([path])
	return is_written


## Whether [method rewrite] would change the file.
static func has_old_paths(path: String, moves: _NodeMoves) -> bool:
	if ResourceFormat.is_text(path):
		return not moves.applied_to_text(_SceneText.read(path)).is_empty()
	var scene := SceneFile.read(path, _Reply.new())
	return scene != null and _named_nodes(moves.applied_to(scene)) != _named_nodes(scene)


static func _rewrite_binary(path: String, moves: _NodeMoves, reply: _Reply) -> bool:
	var scene := SceneFile.read_whole(path, reply) if has_old_paths(path, moves) else null
	if scene == null or not ResourceLosses.check_file(path, reply):
		return false
	var writer := Disk.save_resource.bind(moves.applied_to(scene), path, ResourceSaver.FLAG_NONE)
	return FileEdits.write_with(_Journal.new(), path, writer, reply)


static func _named_nodes(scene: PackedScene) -> Array:
	var state := scene.get_state()
	var named := [scene._bundled.editable_instances]
	for index in state.get_connection_count():
		named.append_array([state.get_connection_source(index), state.get_connection_target(index)])
	for index in state.get_node_count():
		named.append_array([SceneLosses.path_at(state, index), SceneLosses.values_at(state, index)])
	return named


func files() -> PackedStringArray:
	return _holders


func places_in_file(path: String) -> PackedStringArray:
	if not _places.has(path) and path in _holders:
		# Scenes may contain each other.
		_places[path] = PackedStringArray()
		if ResourceFormat.is_text(path):
			var text := _SceneText.read(path)
			for node in text.sections_of("node"):
				_places[path] += _places_below(node.node_path(), text.instance_of(node))
		else:
			_places[path] = places_in(SceneFile.read(path, _Reply.new()))
	return _places.get(path, PackedStringArray())


func places_in(scene: PackedScene) -> PackedStringArray:
	var places := PackedStringArray()
	for index in 0 if scene == null else scene.get_state().get_node_count():
		var inner := scene.get_state().get_node_instance(index)
		if inner != null:
			var node := SceneLosses.path_at(scene.get_state(), index)
			places.append_array(_places_below(node, inner.resource_path))
	return places


func _places_below(node: String, instanced: String) -> PackedStringArray:
	var places := PackedStringArray()
	for place in places_in_file(instanced):
		places.append(TextFollower.join(node, place))
	return places
