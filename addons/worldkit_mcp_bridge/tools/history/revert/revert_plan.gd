@tool
extends RefCounted
## Decides before anything is changed which actions a revert takes back, and in which tab.
##
## An undo step belongs to one scene's history or to the project's. So at most one scene is changed
## in its tab, and all others as files.

const _Change := preload("../../../core/change.gd")
const Codes := preload("../../../generated/codes.gd")
const _Entry := preload("../../../editor/record/entry.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const _RevertJob := preload("revert_job.gd")
const _Timeline := preload("timeline.gd")
const Trash := preload("../../../editor/files/trash.gd")
const Wording := preload("../../../core/wording.gd")

const _Kind := _Change._Kind


## Oldest first, without those that are not in effect. Empty after a failure.
static func actions(job: _RevertJob, ids: PackedInt64Array) -> Array[_Entry]:
	var found: Array[_Entry] = []
	var sorted := ids.duplicate()
	sorted.sort()
	for id in sorted:
		var entry := job.record.action(id)
		if entry == null:
			var text := "The record has no action %d. godot_get_history lists those that it has."
			job.request.fail(Codes.INVALID_ARGUMENT, text % id)
		elif entry.reverter() != null and entry.reverter().id not in ids:
			job.request.warn("Action %d is reverted already, by %d." % [id, entry.reverter().id])
		elif not entry.is_in_effect():
			var why := "was never saved" if entry.was_never_saved() else "is undone"
			job.request.warn("Action %d %s, so there is nothing to take back." % [id, why])
		elif entry.gap or job.record.changes_of(entry).is_empty():
			var why := entry.gap if entry.gap else "Its part of the record is damaged."
			var text := "Action %d cannot be reverted, so nothing was changed. %s Make a new edit."
			job.request.fail(Codes.UNSUPPORTED, text % [id, why])
		elif not found.has(entry):
			found.append(entry)
	return found.slice(0, 0) if job.request.failed else found


## The scene to change in its tab; empty for none.
static func live_scene(job: _RevertJob) -> String:
	var scenes := {}
	var in_need := {}
	var deletes := false
	for step in job.timeline.steps:
		var change := step.change
		if change.node:
			scenes[step.file] = true
			if _needs_tab(job, step):
				in_need[step.file] = true
		deletes = deletes or (change.kind == _Kind.FILE and change.before.is_empty())
	var unsaved := scenes.keys().filter(_is_unsaved.bind(job))
	var live := ""
	if unsaved.size() > 1:
		var text := "%s all have unsaved changes, and one undo step can change only one such scene."
		text += " Save the others, or revert scene by scene."
		job.request.fail(
			Codes.UNSAVED_CHANGES, text % Wording.listed(unsaved.map(_Entry.shown_path))
		)
	elif unsaved:
		live = unsaved[0]
	elif in_need or (scenes.size() == 1 and not deletes):
		var scene: String = (in_need if in_need else scenes).keys()[0]
		var is_wanted := scene in in_need or job.scenes.root_of(scene) != null
		is_wanted = is_wanted and FileAccess.file_exists(scene)
		live = scene if is_wanted and not _would_be_reloaded(job, scene) else ""
	for scene: String in in_need.keys().filter(FileAccess.file_exists):
		if scene != live:
			var text := (
				"A change of class, or a move that other scenes follow, is taken back in the"
			)
			text += " tab of %s. Revert that scene's actions by themselves, and then the rest."
			job.request.fail(Codes.UNSUPPORTED, text % scene)
	return live


static func _is_unsaved(scene: String, job: _RevertJob) -> bool:
	if scene.begins_with(_Entry.UNTITLED):
		return job.recorder.root_of(scene) != null
	return job.scenes.has_unsaved_work(scene)


static func _needs_tab(job: _RevertJob, step: _Timeline._Step) -> bool:
	var change := step.change
	if change.kind == _Kind.MOVED and change.after.path != change.node:
		return not job.index.scenes_that_hold(step.file).is_empty()
	return change.kind == _Kind.RETYPED


# A saved tab is loaded anew when its file changes, or that of a scene in it.
static func _would_be_reloaded(job: _RevertJob, scene: String) -> bool:
	for step in job.timeline.steps:
		var change := step.change
		var is_text := change.kind == _Kind.FILE and not change.is_following
		if (is_text and step.file == scene) or _moves_file(change):
			return true
		var is_written := (is_text and change.before) or (change.node and step.file != scene)
		if is_written and ResourceFormat.is_scene(step.file):
			if job.index.scenes_that_hold(step.file).has(scene):
				return true
	return false


static func _moves_file(change: _Change) -> bool:
	if change.kind != _Kind.FILE_MOVED:
		return false
	return not Trash.holds(str(change.before.path)) and not Trash.holds(str(change.after.path))
