@tool
extends RefCounted
## The engine's class reference, from the file in which the editor keeps it between runs.

const _Pace := preload("../../core/pace.gd")

## An editor with no such file writes it soon after its start, on a thread.
const WRITTEN_BY_MSEC := 25_000

static var _classes: Dictionary[String, Dictionary] = {}
static var _first_asked_msec := -1
static var _read_time := -1


## Class name → its reference. Empty if this editor keeps no such file.
static func classes(pace: _Pace) -> Dictionary[String, Dictionary]:
	if _first_asked_msec < 0:
		_first_asked_msec = Time.get_ticks_msec()
	var version := Engine.get_version_info()
	var name := "editor_doc_cache-%d.%d.res" % [version.major, version.minor]
	var path := EditorInterface.get_editor_paths().get_cache_dir().path_join(name)
	while _classes.is_empty():
		var time := FileAccess.get_modified_time(path) if FileAccess.file_exists(path) else -1
		if time >= 0 and time != _read_time:
			var found: Dictionary[String, Dictionary] = {}
			await pace.run_on_thread(_read.bind(path, found))
			_classes = found if _classes.is_empty() else _classes
			_read_time = time
		elif Time.get_ticks_msec() > _first_asked_msec + WRITTEN_BY_MSEC or not await pace.pause():
			break
	return _classes


static func _read(path: String, found: Dictionary[String, Dictionary]) -> void:
	var cache := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	# Another build's file lies there until this editor has written its own.
	var own := "%d/" % Engine.get_version_info().hash()
	if cache != null and str(cache.get_meta("version_hash", "")).begins_with(own):
		for entry: Dictionary in cache.get_meta("classes", []):
			found[str(entry.get("name"))] = entry
