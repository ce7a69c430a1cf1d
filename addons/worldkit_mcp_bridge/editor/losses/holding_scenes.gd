@tool
extends RefCounted
## The scenes that instance or inherit one whose nodes have moved. They name those nodes by their
## paths, and Godot follows a move only where both files have an id for the node.

const Disk := preload("../../core/disk.gd")
const FileEdits := preload("../files/file_edits.gd")
const _FileIndex := preload("../files/file_index.gd")
const FileSync := preload("../files/file_sync.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _HolderLayout := preload("holder_layout.gd")
const _Journal := preload("../../core/journal.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const MovedText := preload("moved_text.gd")
const _NodeMoves := preload("node_moves.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("resource_losses.gd")
const SceneFile := preload("../files/scene_file.gd")
const SceneLosses := preload("scene_losses.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

var _layouts: Dictionary[String, _HolderLayout] = {}
var _holders: PackedStringArray


func _init(inner_scene: String, index: _FileIndex) -> void:
	_layouts[inner_scene] = _HolderLayout.new()
	_layouts[inner_scene].places.append(".")
	_holders = index.scenes_that_hold(inner_scene)


## Makes a scene's file name the nodes where they are now. False if it needs no change, or fails.
## [param after] is as for [method FileEdits.write]. What is loaded of the scene stays as it is.
static func write(
	journal: _Journal,
	path: String,
	moves: _NodeMoves,
	reply: _Reply,
	after := Callable(),
	with_resources := true
) -> bool:
	var is_tab_current := not HeldVersions.has_changed(path, HeldVersions._Place.TAB)
	var on_written := _on_written.bind(path, is_tab_current, after)
	if ResourceFormat.is_text(path):
		var text := MovedText.new(_SceneText.read(path), moves, with_resources).text()
		return text and FileEdits.write(journal, path, text.to_utf8_buffer(), reply, on_written)
	var scene := SceneFile.read_whole(path, reply) if has_old_paths(path, moves) else null
	if scene == null or not ResourceLosses.check_file(path, reply):
		return false
	if with_resources:
		moves.apply_to_resources(scene, path)
	var writer := Disk.save_resource.bind(moves.applied_to(scene), path, ResourceSaver.FLAG_NONE)
	return FileEdits.write_with(journal, path, writer, reply, on_written)


## Whether [method write] would change the file.
static func has_old_paths(path: String, moves: _NodeMoves) -> bool:
	if ResourceFormat.is_text(path):
		return not MovedText.new(_SceneText.read(path), moves).text().is_empty()
	var scene := SceneFile.read(path, _Reply.new())
	if scene == null or moves.apply_to_resources(scene, path):
		return scene != null
	return _named_nodes(moves.applied_to(scene)) != _named_nodes(scene)


## Gives the loaded scene its file's content. That reaches the resources of the scene's tab too, so
## those of [param open_scene], which was packed from it, get their unsaved values back.
static func refresh(path: String, open_scene: PackedScene) -> void:
	var values: Dictionary[Resource, Dictionary] = {}
	if open_scene != null and ResourceLoader.has_cached(path):
		for used: Object in ResourceLosses.used_by(open_scene):
			var resource := used as Resource
			if resource != null and resource.resource_path.begins_with(path + "::"):
				values[resource] = StoredValues.of(resource).duplicate(true)
	LoadedResources.refresh(path)
	for resource in values:
		if StoredValues.of(resource) != values[resource]:
			resource.reset_state()
			for name: String in values[resource]:
				resource.set(name, values[resource][name])


static func _on_written(path: String, is_tab_current: bool, after: Callable) -> void:
	if is_tab_current:
		HeldVersions.note(path, HeldVersions._Place.TAB)
	HeldVersions.note(path)
	FileSync.take_in_soon([path])
	if after.is_valid():
		after.call()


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


## It has no places unless the file is the inner scene, or holds that.
func layout_of_file(path: String) -> _HolderLayout:
	if not _layouts.has(path):
		# Scenes may contain each other.
		_layouts[path] = _HolderLayout.new()
		if path in _holders and ResourceFormat.is_text(path):
			_layouts[path] = _layout_of_text(_SceneText.read(path))
		elif path in _holders:
			_layouts[path] = layout_of(SceneFile.read(path, _Reply.new()))
	return _layouts[path]


func layout_of(scene: PackedScene) -> _HolderLayout:
	var layout := _HolderLayout.new()
	for index in 0 if scene == null else scene.get_state().get_node_count():
		var state := scene.get_state()
		var path := SceneLosses.path_at(state, index)
		var values := SceneLosses.values_at(state, index)
		var inner := state.get_node_instance(index)
		var script: Script = values.get("script") if values.get("script") is Script else null
		var is_own := inner != null or not state.get_node_type(index).is_empty()
		var is_unique: bool = values.get("unique_name_in_owner", false)
		layout.add_node(path, is_own, is_unique, "" if script == null else script.resource_path)
		if inner != null:
			layout.add_instance(path, layout_of_file(inner.resource_path))
	return layout


func _layout_of_text(text: _SceneText) -> _HolderLayout:
	var layout := _HolderLayout.new()
	for node in text.sections_of("node"):
		var inner := text.instance_of(node)
		var unique := node.property("unique_name_in_owner")
		var script := node.property("script")
		layout.add_node(
			node.node_path(),
			not inner.is_empty() or node.attributes.has("type"),
			unique != null and unique.written == "true",
			"" if script == null else text.resource_path(script)
		)
		if inner:
			layout.add_instance(node.node_path(), layout_of_file(inner))
	return layout
