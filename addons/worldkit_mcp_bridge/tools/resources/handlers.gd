@tool
extends RefCounted
## Listing, reading, writing and importing files.

const _Cursors := preload("../../core/cursors.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const _ImportFiles := preload("../../generated/tools/import_files.gd")
const Importing := preload("importing.gd")
const Listing := preload("listing.gd")
const _ListResources := preload("../../generated/tools/list_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Reading := preload("reading.gd")
const _ReadResource := preload("../../generated/tools/read_resource.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const _WriteResource := preload("../../generated/tools/write_resource.gd")
const Writing := preload("writing.gd")

var _files: _FileIndex
var _scenes: _OpenScenes
var _cursors: _Cursors


func _init(services: _Services) -> void:
	_files = services.files
	_scenes = services.scenes
	_cursors = services.cursors


func godot_list_resources(args: _ListResources._Args, request: _Request) -> _ListResources._Result:
	return await Listing.page(args, _files, _cursors, request)


func godot_read_resource(args: _ReadResource._Args, request: _Request) -> _ReadResource._Result:
	var path := ProjectPaths.resolve_file(args.path, request)
	if request.failed:
		return null
	return await Reading.new(path, args, _cursors, request).read(_files, _scenes)


func godot_write_resource(args: _WriteResource._Args, request: _Request) -> _WriteResource._Result:
	var path := ProjectPaths.resolve(args.path, request)
	return null if request.failed else await Writing.write(path, args, request)


func godot_import_files(args: _ImportFiles._Args, request: _Request) -> _ImportFiles._Result:
	return await Importing.new(args.paths, _files, _scenes, request).run(args.options)
