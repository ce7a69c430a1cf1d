@tool
extends "../../../editor/scripts/diagnostics.gd"
## Reads the scenes that one check meets, each once and as the editor holds it, and applies the
## rules to them.

const Imports := preload("../../../editor/files/imports.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const SceneFromNodes := preload("scene_from_nodes.gd")
const SceneFromText := preload("scene_from_text.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneRules := preload("scene_rules.gd")
const _SceneView := preload("scene_view.gd")

## How many of a scene's instances are looked at for what the scene itself lacks.
const MAX_INSTANCES := 8

## Null for a scene that cannot be read.
var _models: Dictionary[String, _SceneModel] = {}
## A scene → its rules as they apply to each of its instances in other scenes.
var _instances: Dictionary[_SceneModel, Array] = {}
var _unsaved_roots: Dictionary
var _outlines: _Outlines
var _pace: _Pace
var _find_users: Callable
## The scenes whose instances are being read, outermost first.
var _reading: Array[String] = []
var _loaded: Dictionary[String, Resource] = {}


## [param roots] maps the path of each scene with unsaved edits to its root.
## [param find_users] is awaited with a file, and gives the scenes that name it.
func _init(roots: Dictionary, outlines: _Outlines, pace: _Pace, find_users: Callable) -> void:
	_unsaved_roots = roots
	_outlines = outlines
	_pace = pace
	_find_users = find_users


## Also reads the scenes that it instances.
func read(path: String) -> _SceneModel:
	if _models.has(path):
		return _models[path]
	_models[path] = null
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
	for entry: _SceneModel._Entry in model.entries.values():
		if _reading.has(entry.instance):
			var text := "This instance of %s contains the scene itself. Remove it." % entry.instance
			model.faults.append(error(_Kind.SCENE, path, entry.line, text))
		for file in entry.animation_files:
			SceneFromNodes.add_tracks(entry, await load_resource(file), file.get_file())
		await _pace.pause_if_due()
	_reading.erase(path)
	_models[path] = model
	return model


func check(model: _SceneModel) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	var rules := _SceneRules.new(_SceneView.new(model, _models), ".", model.path, _outlines)
	for subject: Variant in model.entries.values() + model.connections:
		if not await _pace.pause_if_due():
			break
		var faults := rules.check(subject)
		if not faults.is_empty():
			found.append_array(await _not_supplied(faults, model, subject))
	return found


## Loads on another thread and holds the resource for this check. Null if it would not load.
func load_resource(path: String) -> Resource:
	if _loaded.has(path) or ResourceLoader.has_cached(path):
		return _loaded.get_or_add(path, ResourceLoader.get_cached_ref(path))
	_loaded[path] = null
	if not (FileAccess.file_exists(path) and ProjectPaths.is_allowed(path)):
		return null
	if Imports.state(path) in [Imports.NONE, Imports.READY] and ResourceLoader.exists(path):
		ResourceLoader.load_threaded_request(path)
		var status := ResourceLoader.load_threaded_get_status.bind(path)
		var in_progress := ResourceLoader.THREAD_LOAD_IN_PROGRESS
		await _pace.wait_for_thread(func() -> bool: return status.call() != in_progress)
		_loaded[path] = ResourceLoader.load_threaded_get(path)
	return _loaded[path]


func _read_alone(path: String) -> _SceneModel:
	var model := _SceneModel.new(path)
	if is_instance_valid(_unsaved_roots.get(path)):
		var root: Node = _unsaved_roots[path]
		await SceneFromNodes.new(model, root).read(_pace)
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
		await SceneFromNodes.new(model, root).read(_pace)
		root.free()
	return model


# A scene may leave a shape, a child or a script to the scenes that instance it, so only
# the faults that all of its instances have too are kept.
func _not_supplied(faults: Array, model: _SceneModel, subject: Variant) -> Array:
	if not _instances.has(model):
		_instances[model] = await _find_instances(model)
	for instance: _SceneRules in _instances[model]:
		var keys := instance.check(subject).map(key)
		faults = faults.filter(func(it: _Diagnostic) -> bool: return key(it) in keys)
	return faults


func _find_instances(model: _SceneModel) -> Array[_SceneRules]:
	var instances: Array[_SceneRules] = []
	for user: String in await _find_users.call(model.path):
		var outer := await read(user)
		if outer == null or not outer.instanced.get(model.path, false):
			continue
		for entry: _SceneModel._Entry in outer.entries.values():
			if instances.size() >= MAX_INSTANCES or not await _pace.pause_if_due():
				return instances
			if entry.instance == model.path:
				var view := _SceneView.new(outer, _models)
				instances.append(_SceneRules.new(view, entry.path, model.path, _outlines))
	return instances
