@tool
extends RefCounted
## The text of each file as the editor holds it. A binary resource, and a scene or resource with
## unsaved edits, has the text that Godot would write for it, so all can be read in one way.

const _FileStamp := preload("../../../core/file_stamp.gd")
const Limits := preload("../../../generated/limits.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const _LogBook := preload("../../../shared/log_book.gd")
const _OpenScenes := preload("../../../editor/scenes/open_scenes.gd")
const _Pace := preload("../../../core/pace.gd")
const PathLiterals := preload("../../../editor/files/path_literals.gd")
const _Reader := preload("../../../core/uses/reader.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const _Sources := preload("../../../editor/code/sources.gd")
const TextForm := preload("text_form.gd")
const Uids := preload("../../../core/uids.gd")

## Longer texts are read anew each time.
const KEPT_LENGTH := 200_000
## A binary file of these classes is all numbers, unless it has a script.
const BULK_CLASSES: Array[String] = [
	"AudioStream", "Font", "Image", "LightmapGIData", "Mesh", "MultiMesh", "Occluder3D", "Shape3D",
	"Texture", "VoxelGIData",
]

## After [method update]: the files that may have text, and the set of those whose text is not their
## own, and so has no lines that mean anything.
var files := PackedStringArray()
var converted := {}
## The set of those that were too large, or would not load.
var unread := {}

var _sources: _Sources
var _scenes: _OpenScenes
var _scan: RefCounted
var _binaries := []
var _resources := []
## Path → its text, and the stamp of the version that this is from.
var _kept: Dictionary[String, String] = {}
var _stamps: Dictionary[String, _FileStamp] = {}
var _unsaved: Dictionary[String, String] = {}


func _init(sources: _Sources, scenes: _OpenScenes) -> void:
	_sources = sources
	_scenes = scenes


## Call once the index has looked at the disk.
func update(pace: _Pace) -> void:
	var scan := _sources.index.last_scan()
	if scan != _scan:
		_scan = scan
		for path: String in _stamps.keys():
			if scan.stamps.get(path) != _stamps[path]:
				for table: Dictionary in [_stamps, _kept, unread]:
					table.erase(path)
		var listed := Array(scan.files)
		files = listed.filter(_may_have_text)
		_binaries = listed.filter(ResourceFormat.is_binary)
		_resources = listed.filter(ResourceFormat.is_resource)
	for path in _unsaved:
		unread.erase(path)
	_unsaved.clear()
	converted.clear()
	for path: String in _binaries:
		converted[path] = true
		if not _stamps.has(path) and await pace.pause_if_due():
			_stamps[path] = scan.stamps[path]
			_kept[path] = _binary_text(path)
	for path: String in _resources.filter(ResourceLoader.has_cached):
		if LoadedResources.is_edited(path):
			_add_unsaved(path, ResourceLoader.get_cached_ref(path))
	for root in EditorInterface.get_open_scene_roots():
		if root != null and root.scene_file_path and _scenes.is_dirty(root):
			var packed := PackedScene.new()
			_add_unsaved(root.scene_file_path, packed if packed.pack(root) == OK else null)


## The converted texts that have [param word] in them, by path.
func converted_with(word: String) -> Dictionary:
	var found := {}
	for path: String in converted:
		if of(path).contains(word):
			found[path] = of(path)
	return found


## The scenes and resources with unsaved edits.
func unsaved_files() -> PackedStringArray:
	return _unsaved.keys()


## With its own line ends, and without a BOM. Empty for what has no text.
func of(path: String) -> String:
	if _unsaved.has(path) or (_sources.texts.has(path) and not converted.has(path)):
		return _unsaved.get(path, _sources.texts.get(path))
	if _kept.has(path):
		return _kept[path]
	var tokens := _sources.index.last_tokens()
	var text := tokens[path].source if tokens.has(path) else _read(path)
	var stamp: _FileStamp = _sources.index.last_scan().stamps.get(path)
	if stamp != null and (text.length() <= KEPT_LENGTH or tokens.has(path)):
		_stamps[path] = stamp
		_kept[path] = text
	return text


func _add_unsaved(path: String, resource: Resource) -> void:
	_unsaved[path] = TextForm.of(resource)
	converted[path] = true
	if _unsaved[path].is_empty():
		unread[path] = true


func _read(path: String) -> String:
	if not FileAccess.file_exists(path):
		return ""
	if FileAccess.get_size(path) > Limits.SEARCHED_BYTES and not PathLiterals.is_vital(path):
		unread[path] = true
		return ""
	var bytes := FileAccess.get_file_as_bytes(path)
	if bytes.has(0):
		return ""
	var is_utf8 := PathLiterals.is_vital(path) or _Reader.is_utf8(bytes)
	return bytes.get_string_from_utf8() if is_utf8 else bytes.get_string_from_ascii()


func _binary_text(path: String) -> String:
	var type := EditorInterface.get_resource_filesystem().get_file_type(path)
	var used := Array(Uids.dependencies(path))
	var is_bulk := ClassDB.class_exists(type) and BULK_CLASSES.any(_is_base_of.bind(type))
	if is_bulk and not used.any(func(file: String) -> bool: return file.ends_with(".gd")):
		return ""
	var texts := [""]
	var convert := func() -> void:
		texts[0] = TextForm.of(ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE))
	if FileAccess.get_size(path) <= Limits.SEARCHED_BYTES and used.all(FileAccess.file_exists):
		_LogBook.keep_out(convert)
	if not texts[0]:
		unread[path] = true
	return texts[0]


static func _may_have_text(path: String) -> bool:
	return PathLiterals.can_hold(path) or path.get_extension().to_lower() == "svg"


static func _is_base_of(base: String, type: String) -> bool:
	return ClassDB.is_parent_class(type, base)
