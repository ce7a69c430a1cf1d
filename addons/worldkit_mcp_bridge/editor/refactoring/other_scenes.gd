@tool
extends RefCounted
## Finds the paths by which scenes that instance or inherit the edited scene name its nodes.

const _FileIndex := preload("../files/file_index.gd")
const _NodePathLiterals := preload("../node_paths/node_path_literals.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneUses := preload("scene_uses.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../files/text_files.gd")

## Their paths are given from the edited scene's root.
var uses: Array[_PathUse] = []
## Those that are not saved as text, and so were not searched.
var binary_scenes := PackedStringArray()

var _edited: String
var _scenes: Dictionary[String, _SceneUses] = {}
var _script_uses: Dictionary[String, Array] = {}


func _init(edited_scene: String, files: _FileIndex) -> void:
	_edited = edited_scene
	for file in files.scenes_that_hold(edited_scene):
		if ResourceFormat.is_binary(file):
			binary_scenes.append(file)
		else:
			_scenes[file] = _SceneUses.new(file)
	for file in _scenes:
		var scene := _scenes[file]
		for use in scene.starts:
			_add(file, scene.starts[use], use)
		for node in scene.scripts:
			for use: _PathUse in _uses_in_script(scene.scripts[node]):
				if use.obstacle.is_empty() and not use.path.begins_with("/"):
					_add(file, node, use)


func _uses_in_script(file: String) -> Array:
	if not _script_uses.has(file):
		var source := TextFiles.read(file) if file.get_extension() == "gd" else ""
		_script_uses[file] = _NodePathLiterals.scan(_ScriptTokens.new(source), file)
	return _script_uses[file]


func _add(scene: String, start: String, use: _PathUse) -> void:
	var inner := _scenes[scene].resolve(start, "../".repeat(use.climbs) + use.path)
	# The count bounds the search where scenes contain each other.
	for _level in _scenes.size():
		if inner.is_empty() or not _scenes.has(inner[0]):
			break
		inner = _scenes[inner[0]].resolve(".", inner[1])
	if not inner.is_empty() and inner[0] == _edited:
		uses.append(_PathUse.new(inner[1], use.file, use.line))
		uses[-1].obstacle = "It belongs to %s, which instances or inherits this scene." % scene
