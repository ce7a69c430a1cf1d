@tool
extends RefCounted
## Where the snapshots of scripted playtests are, and the storing of new ones.

const Disk := preload("../../core/disk.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const Folders := preload("../../editor/files/folders.gd")
const _History := preload("../../editor/undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const TextFiles := preload("../../editor/files/text_files.gd")


## Tests that have no file share a folder that is not in version control.
static func folder_for(test_path: String) -> String:
	if test_path.is_empty():
		return "res://" + Protocol.TOKEN_FILE.get_base_dir().path_join("snapshots")
	return PlaytestForm.snapshot_folder(test_path)


static func names_for(test_path: String) -> PackedStringArray:
	var is_snapshot := func(name: String) -> bool: return name.get_extension() in ["json", "png"]
	return Array(Folders.names_in(folder_for(test_path))).filter(is_snapshot)


## [param files] are the bytes by file name, and [param old] the names to delete. All is done, or
## nothing and [param request] is warned.
static func store(
	test_path: String,
	files: Dictionary[String, PackedByteArray],
	old: PackedStringArray,
	history: _History,
	request: _Request,
) -> bool:
	var folder := folder_for(test_path)
	var outcome := _Reply.new()
	var journal := _Journal.new()
	# Godot would import the pictures, and export them with the game.
	if test_path and not FileAccess.file_exists(folder.path_join(".gdignore")):
		FileEdits.write(
			journal, ProjectPaths.resolve(folder, outcome).path_join(".gdignore"), [], outcome
		)
	for name in files:
		var path := folder.path_join(name)
		if test_path.is_empty():
			var error := Disk.write(path, files[name])
			if error != OK:
				outcome.fail(_Request.Codes.WRITE_FAILED, Disk.explain(path, error))
			continue
		path = ProjectPaths.resolve(path, outcome)
		if not outcome.failed:
			var bytes := files[name]
			if name.get_extension() == "json":
				bytes = TextFiles.bytes_for(path, bytes.get_string_from_utf8())
			if not FileAccess.file_exists(path) or FileAccess.get_file_as_bytes(path) != bytes:
				FileEdits.write(journal, path, bytes, outcome)
	for name in old:
		FileEdits.delete(journal, folder.path_join(name), outcome)
	if outcome.failed:
		journal.roll_back()
		request.warn("The snapshots were not stored. " + outcome.message)
	elif not journal.is_empty():
		history.commit(journal, "Stored the snapshots of %s." % test_path, request.client, null)
	return not outcome.failed
