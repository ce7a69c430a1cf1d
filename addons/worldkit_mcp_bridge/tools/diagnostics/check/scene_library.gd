@tool
extends RefCounted
## The models of the scenes that one check meets, each read once, as the editor holds them.

const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const Imports := preload("../../../editor/files/imports.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const SceneFromNodes := preload("scene_from_nodes.gd")
const SceneFromText := preload("scene_from_text.gd")
const _SceneModel := preload("scene_model.gd")

## Null for a scene that cannot be read.
var models: Dictionary[String, _SceneModel] = {}

var _unsaved_roots: Dictionary
var _outlines: _Outlines
var _pace: _Pace
## The scenes whose instances are being read, outermost first.
var _reading: Array[String] = []
var _loaded: Dictionary[String, Resource] = {}


## [param unsaved_roots] maps the path of each scene with unsaved edits to its root.
func _init(unsaved_roots: Dictionary, outlines: _Outlines, pace: _Pace) -> void:
	_unsaved_roots = unsaved_roots
	_outlines = outlines
	_pace = pace


## Also reads the scenes that it instances.
func read(path: String) -> _SceneModel:
	if models.has(path):
		return models[path]
	models[path] = null
	var model := await _read_alone(path)
	if model == null:
		return null
	_reading.append(path)
	for id in model.built_ins:
		if not _outlines.texts.has(id):
			_outlines.texts[id] = model.built_ins[id].text
	for instance: String in model.instanced.keys():
		if await read(instance) == null:
			# Missing, or part of a cycle, in which a lookup would never end.
			model.instanced[instance] = false
		if _reading.has(instance):
			_report_cycle(model, instance)
	_reading.erase(path)
	for entry: _SceneModel._Entry in model.entries.values():
		for file in entry.animation_files:
			SceneFromNodes.add_tracks(entry, await load_resource(file), file.get_file())
		await _pace.pause_if_due()
	models[path] = model
	return model


## Loads on another thread and holds the resource for this check. Null if it would not load.
func load_resource(path: String) -> Resource:
	if not _loaded.has(path):
		_loaded[path] = ResourceLoader.get_cached_ref(path)
		if _loaded[path] == null and _can_load(path):
			ResourceLoader.load_threaded_request(path)
			await _pace.wait_for_thread(_has_load_ended.bind(path))
			_loaded[path] = ResourceLoader.load_threaded_get(path)
	return _loaded[path]


func _report_cycle(model: _SceneModel, instance: String) -> void:
	for entry: _SceneModel._Entry in model.entries.values():
		if entry.instance == instance:
			var text := "This instance of %s contains the scene itself. Remove it." % instance
			model.faults.append(Diagnostics.error(_Kind.SCENE, model.path, entry.line, text))


func _has_load_ended(path: String) -> bool:
	return ResourceLoader.load_threaded_get_status(path) != ResourceLoader.THREAD_LOAD_IN_PROGRESS


func _can_load(path: String) -> bool:
	var is_there := FileAccess.file_exists(path) and ProjectPaths.is_allowed(path)
	is_there = is_there and Imports.state(path) in [Imports.NONE, Imports.READY]
	return is_there and ResourceLoader.exists(path)


func _read_alone(path: String) -> _SceneModel:
	var model := _SceneModel.new(path)
	if is_instance_valid(_unsaved_roots.get(path)):
		var root: Node = _unsaved_roots[path]
		await SceneFromNodes.read(model, root, _pace)
	elif ResourceFormat.is_text(path):
		if not (FileAccess.file_exists(path) and ProjectPaths.is_allowed(path)):
			return null
		var reader := SceneFromText.new(model)
		await _pace.run_on_thread(reader.read)
	else:
		var scene := await load_resource(path) as PackedScene
		var root := null if scene == null else scene.instantiate() as Node
		if root == null:
			return null
		await SceneFromNodes.read(model, root, _pace)
		root.free()
	return model
