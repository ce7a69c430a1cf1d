@tool
extends RefCounted
## Listing, reading, writing and importing files.

const Importing := preload("importing.gd")
const Listing := preload("listing.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Reading := preload("reading.gd")
const _Request := preload("../request.gd")
const Writing := preload("writing.gd")


static func godot_list_resources(request: _Request) -> void:
	await Listing.answer(request)


static func godot_read_resource(request: _Request) -> void:
	var path := ProjectPaths.resolve_file(request.text("path"), request)
	if not request.failed:
		await Reading.answer(path, request)


static func godot_write_resource(request: _Request) -> void:
	var path := ProjectPaths.resolve(request.text("path"), request)
	if not request.failed:
		await Writing.answer(path, request)


static func godot_import_files(request: _Request) -> void:
	var importing := Importing.new(request)
	await importing.run()
