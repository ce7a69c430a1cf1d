@tool
extends RefCounted
## The import state of assets, as their `.import` files and the editor's checksums tell it.

const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const _Enums := preload("../../generated/types/enums.gd")
const HeldVersions := preload("held_versions.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

## The state of a file that is no asset.
const NONE := -1
const READY := _Enums._ImportState.READY
const PENDING := _Enums._ImportState.PENDING
const FAILED := _Enums._ImportState.FAILED
const SKIPPED := _Enums._ImportState.SKIPPED


## Whether the file reaches the game through an importer.
static func is_asset(path: String) -> bool:
	if FileAccess.file_exists(path + ".import"):
		return true
	var known := ResourceLoader.get_recognized_extensions_for_type("")
	return known.has(path.get_extension().to_lower()) and not ResourceLoader.exists(path)


## Empty if there is none.
static func config(path: String) -> ConfigFile:
	var file := ConfigFile.new()
	if FileAccess.file_exists(path + ".import") and ProjectPaths.is_allowed(path + ".import"):
		file.load(path + ".import")
	return file


static func options(path: String) -> Dictionary:
	var file := config(path)
	var values := {}
	if file.has_section("params"):
		for key in file.get_section_keys("params"):
			values[key] = file.get_value("params", key)
	return values


## Unless [param is_thorough], a file that is older than its import, and not known to have changed,
## is not read to compare it.
static func state(path: String, is_thorough := false) -> int:
	if not is_asset(path):
		return NONE
	var file := config(path)
	if file.get_value("remap", "importer", "") in ["keep", "skip"]:
		return SKIPPED
	if file.get_value("deps", "source_file", "") != path or _has_changed(path, is_thorough):
		return PENDING
	if not file.get_value("remap", "valid", true):
		return FAILED
	var products: Array = file.get_value("deps", "dest_files", [])
	return READY if products.all(FileAccess.file_exists) else PENDING


## Imports assets at once. Their `.import` files hold their uids and options, and stay whole.
static func import_now(paths: PackedStringArray, reply: _Reply) -> bool:
	var sidecars := Array(paths).map(func(path: String) -> String: return path + ".import")
	var files := EditorInterface.get_resource_filesystem()
	var error := Disk.guard(sidecars, files.reimport_files.bind(paths), _check_whole.bind(paths))
	if error != OK:
		for path in paths:
			mark_pending(path)
		reply.fail(Codes.WRITE_FAILED, Disk.explain(Wording.listed(sidecars, 3), error))
	return error == OK


## Makes the editor import the asset when it next takes it in, although the file has not changed.
static func mark_pending(path: String) -> void:
	if FileAccess.file_exists(_checksums(path)):
		Disk.remove(_checksums(path))


# Of what the importers made.
static func _check_whole(paths: PackedStringArray) -> Error:
	for path in paths:
		for product: String in config(path).get_value("deps", "dest_files", []):
			if FileAccess.file_exists(product) and Disk.is_cut_short(product):
				return Disk.ERR_NO_ROOM
	return OK


## The asset's `.import` file and the files that were made beside it, such as translations, if
## they are as the importer left them. That writes its checksums last.
static func own_files(path: String) -> Array:
	if not FileAccess.file_exists(_checksums(path)):
		return []
	var time := FileAccess.get_modified_time(_checksums(path))
	var files: Array = config(path).get_value("deps", "files", [])
	var is_own := func(file: String) -> bool: return FileAccess.get_modified_time(file) <= time
	return (files + [path + ".import"]).filter(is_own)


static func _checksums(path: String) -> String:
	var data := EditorInterface.get_editor_paths().get_project_settings_dir().get_base_dir()
	return "%s/imported/%s-%s.md5" % [data, path.get_file(), path.md5_text()]


static func _has_changed(path: String, is_thorough: bool) -> bool:
	var record := _checksums(path)
	if not FileAccess.file_exists(record):
		return true
	var is_older := FileAccess.get_modified_time(path) < FileAccess.get_modified_time(record)
	if is_older and not is_thorough and not HeldVersions.has_changed(path):
		return false
	var line := 'source_md5="%s"' % FileAccess.get_md5(path)
	return not FileAccess.get_file_as_string(record).contains(line)
