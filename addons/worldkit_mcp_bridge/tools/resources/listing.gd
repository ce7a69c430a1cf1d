@tool
extends RefCounted
## One page of the project's files, found across frames.

const Classes := preload("../../core/classes.gd")
const _Cursors := preload("../../core/cursors.gd")
const EditorListing := preload("../../editor/files/editor_listing.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileRows := preload("file_rows.gd")
const _ListResources := preload("../../generated/tools/list_resources.gd")
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Task := preload("../../editor/state/task.gd")
const Wording := preload("../../core/wording.gd")

const SCOPE := "files"


static func page(
	args: _ListResources._Args, index: _FileIndex, cursors: _Cursors, task: _Task
) -> _ListResources._Result:
	var search := (
		cursors.resume(args.cursor, SCOPE, task)
		if args.has_cursor
		else await _start_search(args, index, task)
	)
	if task.failed:
		return null
	var files: PackedStringArray = search.files
	var type: String = search.type
	var glob: String = search.glob
	var rows := FileRows.new()
	var result := _ListResources._Result.new([], false)
	var room := _Page.new(args.limit).into(result.resources)
	var unknown := PackedStringArray()
	var pace := _Pace.new(task.next_frame, "the list of files")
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
			result.cursor = cursors.issue(SCOPE, search.merged({"next": at}, true))
			break
	if not unknown.is_empty():
		var text := "Some files have no type yet, such as %s. godot_import_files takes them in."
		task.warn(text % Wording.listed(unknown))
	task.say("Listed %d file(s)." % result.resources.size())
	return result


# The state of a cursor at the first file.
static func _start_search(args: _ListResources._Args, index: _FileIndex, task: _Task) -> Dictionary:
	var path := ProjectPaths.resolve_existing(args.path, task)
	var used := ProjectPaths.resolve(args.uses, task) if args.uses else ""
	if task.failed or (args.type and not Classes.require(args.type, "Resource", task)):
		return {}
	if not await index.scan_in_background(task):
		return {}
	var files := index.files_in(path)
	if used:
		files = Array(index.users(used)).filter(ProjectPaths.is_within.bind(path))
	return {"files": files, "type": args.type, "glob": args.name if args.name else "*", "next": 0}
