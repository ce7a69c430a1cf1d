@tool
extends RefCounted
## The resource files in which a revert changes values. It edits the copies that the editor holds,
## so that open scenes show it, and saves each once.

const _ChangeNotes := preload("../../../core/change_notes.gd")
const FileEdits := preload("../../../editor/files/file_edits.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const _Reply := preload("../../../core/reply.gd")
const ResourceFiles := preload("../../../editor/files/resource_files.gd")
const ResourceLosses := preload("../../../editor/losses/resource_losses.gd")
const _RevertJob := preload("revert_job.gd")
const _ValueRevert := preload("value_revert.gd")

var _job: _RevertJob
var _open: Dictionary[String, Resource] = {}


func _init(job: _RevertJob) -> void:
	_job = job


func take_back() -> void:
	var resource := open(_job.file())
	if resource != null:
		_ValueRevert.new(_job).run(resource, null, Callable())


## Null after a conflict.
func open(path: String) -> Resource:
	if _open.has(path):
		return _open[path]
	if not FileAccess.file_exists(path):
		_job.conflict("%s was deleted since." % path)
		return null
	var check := _Reply.new()
	var had_edits := LoadedResources.is_edited(path)
	var resource := ResourceFiles.load_current(path, check)
	if not _job.passes(check):
		return null
	var follow := ResourceFiles.follow_file.bind(resource, path, had_edits)
	FileEdits.after_undo(_job.request.journal, follow)
	if had_edits:
		_job.request.warn("%s had unsaved edits in the editor, which are saved too." % path)
	_open[path] = resource
	return resource


func save() -> void:
	var journal := _job.request.journal
	for path in _open:
		var resource := _open[path]
		var dropped := ResourceLosses.on_saving(path)
		if dropped:
			_job.conflict_in(path, dropped)
		if _job.is_stopped():
			break
		if not LoadedResources.is_as_on_disk(resource):
			var write := ResourceFiles.save.bind(journal, resource, path, _job.request)
			journal.notes.during(_ChangeNotes._Mode.SILENT, write)
		FileEdits.after_redo(journal, ResourceFiles.follow_file.bind(resource, path, false))
		LoadedResources.mark_saved(resource)
	_open.clear()
