@tool
extends RefCounted
## Finds the files that the editor has to take in.

const EditorListing := preload("../../editor/files/editor_listing.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const Ledger := preload("../../editor/files/ledger.gd")
const _Request := preload("../request.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")


## The files in a folder that are new, changed or gone.
static func within(folder: String, request: _Request) -> PackedStringArray:
	var known := EditorListing.files(folder)
	var changed := PackedStringArray()
	var files := request.editor.files.files_in(folder)
	for path in FileIntake.listed(files):
		var is_new := not known.erase(path)
		if is_new or Ledger.has_changed(path) or has_new_options(path):
			changed.append(path)
		elif request.editor.scenes.is_stale(path):
			changed.append(path)
	for path: String in known:
		if not FileAccess.file_exists(path):
			changed.append(path)
	if folder == "res://" and Ledger.has_changed(SettingsFile.PATH):
		changed.append(SettingsFile.PATH)
	return changed


static func has_new_options(path: String) -> bool:
	return FileAccess.file_exists(path + ".import") and Ledger.has_changed(path + ".import")
