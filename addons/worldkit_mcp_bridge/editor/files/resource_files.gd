@tool
extends RefCounted
## Loads a resource file for editing, and saves one as a journalled edit.

const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const FileEdits := preload("file_edits.gd")
const FileSync := preload("file_sync.gd")
const HeldVersions := preload("held_versions.gd")
const _Journal := preload("../../core/journal.gd")
const LoadedResources := preload("loaded_resources.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFile := preload("scene_file.gd")
const SceneText := preload("../../core/text/scene_text.gd")


## The editor's copy, brought up to date with the file unless it has unsaved edits.
static func load_current(path: String, reply: _Reply) -> Resource:
	if not LoadedResources.check_no_conflict(path, reply):
		return null
	if FileAccess.file_exists(path) and not SceneFile.check_merged(path, reply):
		return null
	var watch := _ErrorWatch.new()
	watch.start()
	var saved := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	var errors := watch.stop()
	var lost := SceneFile.missing_dependencies(path)
	if saved == null or lost:
		var cause: String = errors[0].message if errors else ""
		cause = "It needs %s." % lost[0] if lost else cause + SceneText.mark_complaint(path)
		reply.fail(Codes.LOAD_FAILED, "%s cannot be loaded. Fix it. %s" % [path, cause])
		return null
	var loaded := ResourceLoader.get_cached_ref(path)
	if loaded != null and loaded.get_class() != saved.get_class():
		LoadedResources.give_way(loaded)
	if not LoadedResources.is_edited(path):
		LoadedResources.refresh(path)
	return load(path)


## Either [param resource] is new and nothing is at [param path], or it was loaded from there and
## its changes are in the journal too. Afterwards, loading that path gives this resource.
static func save(journal: _Journal, resource: Resource, path: String, reply: _Reply) -> bool:
	var extensions := ResourceSaver.get_recognized_extensions(resource)
	if not extensions.has(path.get_extension()):
		var text := "A %s cannot be saved as %s. End the path in .%s."
		var endings := " or .".join(extensions)
		reply.fail(Codes.INVALID_PATH, text % [resource.get_class(), path, endings])
		return false
	if FileAccess.file_exists(path) and resource.resource_path != path:
		reply.fail(Codes.ALREADY_EXISTS, "%s exists. Edit it, or choose another path." % path)
		return false
	var flags := ResourceSaver.FLAG_REPLACE_SUBRESOURCE_PATHS
	var writer := write.bind(resource, path, flags, reply)
	return FileEdits.write_with(journal, path, writer, reply, _on_written.bind(resource, path))


## A step for after an undo or a redo of edits that were saved.
static func follow_file(resource: Resource, path: String, keeps_edits: bool) -> void:
	if not keeps_edits:
		LoadedResources.refresh(path)
	resource.emit_changed()


## Saves with no journal. The file keeps its compression and line ends, and the reply tells of an
## upgrade of its format. An error fails the reply, unless Godot has no format for such a file.
static func write(resource: Resource, path: String, flags: int, reply: _Reply) -> Error:
	var was_current := not HeldVersions.may_have_changed(path)
	var is_text := ResourceFormat.is_text(path) and FileAccess.file_exists(path)
	var old := FileAccess.get_file_as_string(path) if is_text else ""
	var watch := _ErrorWatch.new()
	watch.start()
	var error := Disk.save_resource(resource, path, flags, _finish.bind(path, old, watch))
	watch.stop()
	if error == OK and old:
		_tell_of_format(path, old, reply)
	elif error not in [OK, ERR_FILE_UNRECOGNIZED]:
		reply.fail(Codes.WRITE_FAILED, Disk.explain(path, error) + _complaints(watch))
	# A file that got its old content back has a new time.
	if error == OK or was_current:
		HeldVersions.note(path)
	return error


static func _finish(path: String, old: String, watch: _ErrorWatch) -> Error:
	if _complaints(watch):
		return ERR_INVALID_DATA
	if not SceneText.is_crlf(old):
		return OK
	var text := FileAccess.get_file_as_string(path)
	return Disk.write(path, SceneText.with_crlf(text).to_utf8_buffer())


# A value that is written as null reaches only the log, with no dialog, signal or return value.
# This goes by which part of the engine speaks, never by the wording, since tool scripts and other
# plugins also log errors during a save that succeeds.
static func _complaints(watch: _ErrorWatch) -> String:
	var messages := ""
	for error in watch.errors:
		if str(error.file).get_file().begins_with("resource_format_"):
			messages += " " + str(error.message)
	return messages


static func _tell_of_format(path: String, before: String, reply: _Reply) -> void:
	var after := FileAccess.get_file_as_string(path)
	var changes := PackedStringArray()
	if after.contains(" unique_id=") and not before.contains(" unique_id="):
		changes.append("every node got a unique_id")
	if _format_of(before) != _format_of(after):
		changes.append("the header changed")
	if before.count("\n;") + int(before.begins_with(";")) > after.count("\n;"):
		changes.append("comments are gone")
	if changes:
		var text := "Godot upgraded %s to its current format, also in lines that nobody edited: %s."
		reply.warn(text % [path, ", ".join(changes)])


# What the header says of the format. Older versions of Godot wrote load_steps.
static func _format_of(text: String) -> Array:
	var header := text.substr(text.find("[gd_")).get_slice("]", 0)
	return [header.contains("load_steps="), header.get_slice("format=", 1).left(1)]


# A resource that kept the path of a file that is gone would still be found there.
static func _on_written(resource: Resource, path: String) -> void:
	if not FileAccess.file_exists(path):
		resource.resource_path = ""
	elif resource.resource_path != path:
		resource.take_over_path(path)
	HeldVersions.note(path)
	FileSync.take_in_soon([path])
