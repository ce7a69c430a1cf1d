@tool
extends RefCounted
## What the scenes that instance or inherit the edited scene say about its nodes.

const _FileIndex := preload("../files/file_index.gd")
const _PathLiterals := preload("../references/path_literals.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _ScenePaths := preload("scene_uses.gd")
const _ScriptPaths := preload("../node_paths/script_uses.gd")
const _Site := preload("../node_paths/path_use.gd")
const TextFiles := preload("../files/text_files.gd")

## Their paths are given from the edited scene's root.
var sites: Array[_Site] = []
## Scenes that are not saved as text.
var unread := PackedStringArray()

var _scene: String
var _texts: Dictionary[String, _ScenePaths] = {}
var _script_sites: Dictionary[String, Array] = {}


func _init(scene: String, files: _FileIndex) -> void:
	_scene = scene
	if scene.is_empty():
		return
	var holders: Array[String] = [scene]
	while not holders.is_empty():
		var held: String = holders.pop_back()
		for file in files.dependants(held):
			if not ResourceFormat.is_scene(file):
				continue
			if ResourceFormat.is_binary(file) and not unread.has(file):
				unread.append(file)
			elif ResourceFormat.is_text(file) and file != scene and not _texts.has(file):
				_texts[file] = _ScenePaths.new(file)
				holders.append(file)
	for file in _texts:
		_read(file)


func _read(file: String) -> void:
	var text := _texts[file]
	for mention in text.mentions:
		var line: int = mention.line
		_add(file, str(mention.path), file, line)
	for node in text.scripts:
		for site: _Site in _sites_of_script(text.scripts[node]):
			if site.obstacle.is_empty() and not site.path.begins_with("/"):
				var path := _ScenePaths.from_root(node, "../".repeat(site.climbs) + site.path)
				_add(file, path, site.file, site.line)


func _sites_of_script(file: String) -> Array:
	if not _script_sites.has(file):
		var is_readable := file.get_extension() == "gd" and FileAccess.file_exists(file)
		var source := TextFiles.read(file) if is_readable else ""
		_script_sites[file] = _ScriptPaths.sites_for(_PathLiterals.scan(source), file)
	return _script_sites[file]


func _add(holder: String, path: String, file: String, line: int) -> void:
	var site := _Site.new()
	site.path = _inner_path(holder, path, _texts.size())
	site.file = file
	site.line = line
	site.obstacle = "It belongs to %s, which instances or inherits this scene." % holder
	if not site.path.is_empty():
		sites.append(site)


# The end of a path in another scene that lies inside the edited scene, or nothing.
func _inner_path(file: String, path: String, levels_left: int) -> String:
	if file == _scene:
		return path
	if not _texts.has(file) or levels_left == 0 or path.begins_with(".."):
		return ""
	var instances := _texts[file].instances
	var parts := path.split("/")
	for count in range(parts.size() - 1, -1, -1):
		var top := "/".join(parts.slice(0, count)) if count > 0 else "."
		if instances.has(top):
			return _inner_path(instances[top], "/".join(parts.slice(count)), levels_left - 1)
	return ""
