@tool
extends RefCounted
## Finds the paths by which other files name nodes of the edited scene: scenes that instance or
## inherit it, playtests, C#, and code that starts at the tree's root or at the running scene.

const CReader := preload("../../core/uses/c_reader.gd")
const _FileIndex := preload("../files/file_index.gd")
const _NodePathLiterals := preload("../node_paths/node_path_literals.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneUses := preload("scene_uses.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../files/text_files.gd")
const _Use := preload("../../core/uses/file_use.gd")

const FOLLOWS := " After a move it needs no mending: it follows when this scene is saved."
const IN_PLAYTEST := "It is in a playtest, whose steps may run in more than one scene."
const FROM_OUTSIDE := "It starts at the tree's root or the running scene, so it may mean this node."

## Their paths are given from the edited scene's root.
var uses: Array[_PathUse] = []
## Those that are not saved as text, and so were not searched.
var binary_scenes := PackedStringArray()
## A name → the set of paths with it, in those scenes' scripts, whose starting node is unknown.
var with_unknown_start: Dictionary[String, Dictionary] = {}

var _root: Node
var _edited: String
var _files: _FileIndex
## The scenes that hold the edited one.
var _scenes: Dictionary[String, _SceneUses] = {}
## Other scenes, which playtests start.
var _played: Dictionary[String, _SceneUses] = {}
var _changed_to: Dictionary[String, Array] = {}
var _script_uses: Dictionary[String, Array] = {}


## [param searched] is the set of files whose paths are known from the edited scene itself.
func _init(root: Node, files: _FileIndex, searched: Dictionary) -> void:
	_root = root
	_edited = root.scene_file_path
	_files = files
	for file in files.scenes_that_hold(_edited):
		if ResourceFormat.is_binary(file):
			binary_scenes.append(file)
		else:
			_scenes[file] = _SceneUses.new(file)
	for file in _scenes:
		var reason := "It belongs to %s, which instances or inherits this scene." % file
		for use in _scenes[file].starts:
			use.follows_save = use.file == file and use.line in _scenes[file].heading_lines
			_add(file, _scenes[file].starts[use], use, reason)
		_add_scripts(file, _scenes[file].scripts, reason)
		for script: String in _scenes[file].scripts.values():
			_add_unanchored([] if searched.has(script) else _uses_in_script(script))
	if _edited.is_empty():
		return
	_add_own_csharp()
	var outside := files.node_paths()
	var tops := _scenes_at_top() if outside else {}
	for use in outside:
		if use.file != _edited and not searched.has(use.file):
			_add_from_outside(use, tops)


func _add_scripts(scene: String, scripts: Dictionary[String, String], reason: String) -> void:
	for node in scripts:
		for use: _PathUse in _uses_in_script(scripts[node]):
			if use.obstacle.is_empty() and not use.path.begins_with("/"):
				_add(scene, node, use, reason)


func _add_unanchored(script_uses: Array) -> void:
	for use: _PathUse in script_uses:
		for name in use.path.get_slice(":", 0).split("/") if use.obstacle else PackedStringArray():
			with_unknown_start.get_or_add(name, {})[use] = true


# From the saved file, since an editor without .NET has no such scripts on its nodes.
func _add_own_csharp() -> void:
	var is_csharp := func(file: String) -> bool: return file.get_extension() == "cs"
	if ResourceFormat.is_text(_edited) and Array(_files.dependencies(_edited)).any(is_csharp):
		var scripts := _SceneUses.new(_edited).scripts
		for node: String in scripts.keys():
			if not is_csharp.call(scripts[node]):
				scripts.erase(node)
		_add_scripts(_edited, scripts, "C# is not rewritten.")


func _uses_in_script(file: String) -> Array:
	if not _script_uses.has(file):
		var source := TextFiles.read(file) if file.get_extension() == "gd" else ""
		_script_uses[file] = [] + _NodePathLiterals.scan(_ScriptTokens.new(source), file)
		if file.get_extension() == "cs":
			for use in CReader.own_node_paths(file, TextFiles.read(file)):
				_script_uses[file].append(_PathUse.new(use.target, file, use.line))
	return _script_uses[file]


# The name of a child of the tree's root → those of the scenes here that it may be.
func _scenes_at_top() -> Dictionary:
	var tops := {str(_root.name): [_edited]}
	for file in _scenes:
		tops[_scenes[file].root_name] = tops.get(_scenes[file].root_name, []) + [file]
	var autoloads := _FileIndex.autoloads()
	for name in autoloads:
		tops[name] = [autoloads[name]].filter(_is_here)
	return tops


func _add_from_outside(found: _Use, tops: Dictionary) -> void:
	var played := _files.real_path(_files.played_scene(found.file))
	var reason := IN_PLAYTEST if played else FROM_OUTSIDE
	var use := _PathUse.new(found.target, found.file, found.line)
	use.is_from_tree = use.path.begins_with("/")
	for scene: String in _scenes_changed_to(found.file) if played and not use.is_from_tree else []:
		_add(scene, ".", use, reason)
	if use.is_from_tree:
		var top := use.path.get_slice("/", 2)
		for scene: String in tops.get(top, []):
			# A whole path also relies on the name of the scene's root.
			var is_whole := scene == _edited and not ProjectSettings.has_setting("autoload/" + top)
			use.path = found.target if is_whole else found.target.substr(len("/root//" + top))
			_add(scene, ".", use, reason)
	elif _is_here(played):
		_add(played, ".", use, reason)
	elif _root.has_node(use.path) and not _may_mean_own_node(played, use.path):
		_add(_edited, ".", use, reason)


# Those of the scenes here to which a scripted playtest may change by itself.
func _scenes_changed_to(playtest: String) -> Array:
	if not _changed_to.has(playtest):
		var changes := TextFiles.read_saved(playtest).contains("change_scene")
		var named := Array(_files.dependencies(playtest)) if changes else []
		named.erase(_files.played_scene(playtest))
		_changed_to[playtest] = named.filter(_is_here)
	return _changed_to[playtest]


# Otherwise the playtest has gone on to another scene by then.
func _may_mean_own_node(scene: String, path: String) -> bool:
	if not ResourceFormat.is_text(scene) or not FileAccess.file_exists(scene):
		return false
	if not _played.has(scene):
		_played[scene] = _SceneUses.new(scene)
	return _played[scene].may_have(path.get_slice("/", 0))


func _is_here(scene: String) -> bool:
	return scene == _edited or _scenes.has(scene)


func _add(scene: String, start: String, use: _PathUse, reason: String) -> void:
	var path := "../".repeat(use.climbs) + use.path
	var inner := PackedStringArray([scene, path if start == "." else start.path_join(path)])
	if scene != _edited:
		inner = _resolve(scene, start, path)
	# The count bounds the search where scenes contain each other.
	for _level in _scenes.size():
		if inner.is_empty() or not _scenes.has(inner[0]):
			break
		inner = _resolve(inner[0], ".", inner[1])
	if not inner.is_empty() and inner[0] == _edited:
		uses.append(_PathUse.new(inner[1], use.file, use.line))
		uses[-1].obstacle = reason + (FOLLOWS if use.follows_save else "")
		uses[-1].follows_save = use.follows_save
		uses[-1].is_from_tree = use.is_from_tree


func _resolve(scene: String, start: String, path: String) -> PackedStringArray:
	var inner := _scenes[scene].resolve(start, path)
	if not inner.is_empty():
		inner[0] = _files.real_path(inner[0])
	return inner
