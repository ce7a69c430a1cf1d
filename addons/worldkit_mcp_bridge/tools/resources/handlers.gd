@tool
extends RefCounted
## Listing, reading, writing and importing files.

const _Buses := preload("../../editor/audio/buses.gd")
const Classes := preload("../../core/classes.gd")
const _Cursors := preload("../../core/cursors.gd")
const EditorListing := preload("../../editor/files/editor_listing.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileRows := preload("file_rows.gd")
const _ImportFiles := preload("../../generated/tools/import_files.gd")
const Importing := preload("importing.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const _ListResources := preload("../../generated/tools/list_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Reading := preload("reading.gd")
const _ReadResource := preload("../../generated/tools/read_resource.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const Wording := preload("../../core/wording.gd")
const _WriteResource := preload("../../generated/tools/write_resource.gd")
const Writing := preload("writing.gd")

const LISTING_SCOPE := "files"

var _buses: _Buses
var _files: _FileIndex
var _intake: _Intake
var _scenes: _OpenScenes
var _cursors: _Cursors


func _init(services: _Services) -> void:
	_buses = services.buses
	_files = services.files
	_intake = services.intake
	_scenes = services.scenes
	_cursors = services.cursors


func godot_list_resources(args: _ListResources._Args, request: _Request) -> _ListResources._Result:
	var search := await _search(args, request)
	if request.failed:
		return null
	var files: PackedStringArray = search.files
	var type: String = search.type
	var glob: String = search.glob
	var rows := FileRows.new()
	var result := _ListResources._Result.new([], false)
	var room := _Page.new(args.limit).into(result.resources)
	var unknown := PackedStringArray()
	var pace := _Pace.new(request.next_frame, "the list of files")
	for at: int in range(search.next, files.size()):
		if not await pace.pause_if_due():
			return null
		var path := files[at]
		if not path.get_file().matchn(glob) or not FileAccess.file_exists(path):
			continue
		if not rows.is_known(path) and unknown.size() < 3:
			unknown.append_array(EditorListing.listable([path]))
		if (type.is_empty() or rows.is_of_type(path, type)) and not room.add(rows.row(path)):
			result.truncated = true
			result.cursor = _cursors.issue(LISTING_SCOPE, search.merged({"next": at}, true))
			break
	if not unknown.is_empty():
		var text := "Some files have no type yet, such as %s. godot_import_files takes them in."
		request.warn(text % Wording.listed(unknown))
	request.say("Listed %d file(s)." % result.resources.size())
	return result


func godot_read_resource(args: _ReadResource._Args, request: _Request) -> _ReadResource._Result:
	var path := ProjectPaths.resolve_file(args.path, request)
	if request.failed:
		return null
	return await Reading.new(path, args, _cursors, request).read(_files, _scenes)


func godot_write_resource(args: _WriteResource._Args, request: _Request) -> _WriteResource._Result:
	var path := ProjectPaths.resolve(args.path, request)
	return null if request.failed else await Writing.write(path, args, _buses, request)


func godot_import_files(args: _ImportFiles._Args, request: _Request) -> _ImportFiles._Result:
	return await Importing.new(_files, _intake, request).run(args)


# What to list and from where, as the state of a cursor.
func _search(args: _ListResources._Args, request: _Request) -> Dictionary:
	if args.has_cursor:
		return _cursors.resume(args.cursor, LISTING_SCOPE, request)
	var path := ProjectPaths.resolve_existing(args.path, request)
	var used := ProjectPaths.resolve(args.uses, request) if args.uses else ""
	if args.type:
		Classes.require(args.type, "Resource", request)
	if request.failed or not await _files.scan_in_background(request):
		return {}
	var files := _files.files_in(path)
	if used:
		files = Array(_files.users(used)).filter(ProjectPaths.is_within.bind(path))
	return {"files": files, "type": args.type, "glob": args.name if args.name else "*", "next": 0}
