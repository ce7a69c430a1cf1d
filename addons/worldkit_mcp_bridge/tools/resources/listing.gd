@tool
extends RefCounted
## One page of the project's files, found across frames.

const Classes := preload("../../core/classes.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const FileRows := preload("file_rows.gd")
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const Wording := preload("../../core/wording.gd")

const SCOPE := "files"


static func answer(request: _Request) -> void:
	var search := await _search(request)
	if request.failed:
		return
	var files: PackedStringArray = search.files
	var type: String = search.type
	var glob: String = search.glob
	var rows := FileRows.new()
	var page := _Page.new(request.integer("limit"))
	var unknown := PackedStringArray()
	var pace := _Pace.new(request.next_frame, "the list of files")
	var cursor := ""
	for index: int in range(search.next, files.size()):
		if not await pace.breathe():
			return
		var path := files[index]
		if not path.get_file().matchn(glob) or not FileAccess.file_exists(path):
			continue
		if not rows.is_known(path) and unknown.size() < 3:
			unknown.append_array(FileIntake.listed([path]))
		if (type.is_empty() or rows.is_of_type(path, type)) and not page.add(rows.row(path)):
			cursor = request.editor.cursors.issue(SCOPE, search.merged({"next": index}, true))
			break
	if not unknown.is_empty():
		var text := "Some files have no type yet, such as %s. godot_import_files takes them in."
		request.warn(text % Wording.listed(unknown))
	request.succeed("Listed %d file(s)." % page.items.size(), page.to_data("resources", cursor))


static func _search(request: _Request) -> Dictionary:
	if request.args.has("cursor"):
		return request.editor.cursors.resume(request.text("cursor"), SCOPE, request)
	var type := request.text("type")
	var path := ProjectPaths.resolve_existing(request.text("path"), request)
	var used := ProjectPaths.resolve(request.text("uses"), request) if request.text("uses") else ""
	if request.failed or (type and not Classes.require(type, "Resource", request)):
		return {}
	var index := request.editor.files
	if not await index.warm_up(request.next_frame):
		return {}
	var files := index.files_in(path)
	if used:
		var users := Array(index.users(used))
		files = users.filter(func(user: String) -> bool: return ProjectPaths.is_within(user, path))
	return {"files": files, "type": type, "glob": request.args.get("name", "*"), "next": 0}
