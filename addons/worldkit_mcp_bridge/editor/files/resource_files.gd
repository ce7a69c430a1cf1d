@tool
extends RefCounted
## Loads a resource file for editing, and saves one as a journalled edit.

const Codes := preload("../../generated/codes.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const FileEdits := preload("file_edits.gd")
const FileSync := preload("file_sync.gd")
const HeldVersions := preload("held_versions.gd")
const _Journal := preload("../../core/journal.gd")
const LoadedResources := preload("loaded_resources.gd")
const _Reply := preload("../../core/reply.gd")
const SceneFile := preload("scene_file.gd")


## The editor's copy, brought up to date with the file unless it has unsaved edits.
static func load_current(path: String, reply: _Reply) -> Resource:
	if not LoadedResources.check_no_conflict(path, reply):
		return null
	var watch := _ErrorWatch.new()
	watch.start()
	var saved := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	var errors := watch.stop()
	var lost := SceneFile.missing_dependencies(path)
	if saved == null or lost:
		var cause: String = errors[0].message if errors else ""
		cause = "It needs %s." % lost[0] if lost else cause
		reply.fail(Codes.LOAD_FAILED, "%s cannot be loaded. Mend it. %s" % [path, cause])
		return null
	var loaded := ResourceLoader.get_cached_ref(path)
	if loaded != null and loaded.get_class() != saved.get_class():
		loaded.take_over_path("")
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
	var writer := ResourceSaver.save.bind(resource, path, flags)
	return FileEdits.write_with(journal, path, writer, reply, _on_written.bind(resource, path))


# A resource that kept the path of a file that is gone would still be found there.
static func _on_written(resource: Resource, path: String) -> void:
	if not FileAccess.file_exists(path):
		resource.resource_path = ""
	elif resource.resource_path != path:
		resource.take_over_path(path)
	HeldVersions.note(path)
	FileSync.take_in_soon([path])
