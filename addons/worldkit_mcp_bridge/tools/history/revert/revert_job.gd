@tool
extends RefCounted
## What the parts of one revert share: the step that is being taken back, and what is in the way.

const Codes := preload("../../../generated/codes.gd")
const _Entry := preload("../../../editor/record/entry.gd")
const _FileIndex := preload("../../../editor/files/file_index.gd")
const _LastingRecord := preload("../../../editor/record/lasting_record.gd")
const _OpenScenes := preload("../../../editor/scenes/open_scenes.gd")
const _Recorder := preload("../../../editor/record/recorder.gd")
const _Reply := preload("../../../core/reply.gd")
const _Request := preload("../../request.gd")
const _Timeline := preload("timeline.gd")

const _Step := _Timeline._Step

var request: _Request
var recorder: _Recorder
var record: _LastingRecord
var scenes: _OpenScenes
var index: _FileIndex
var timeline: _Timeline
var step: _Step
## Each has the `id` of an action to revert, a `path`, a `message` and the `later` actions.
var conflicts: Array[Dictionary] = []


func _init(asking: _Request, recording: _Recorder, open: _OpenScenes, files: _FileIndex) -> void:
	request = asking
	recorder = recording
	record = recording.record
	scenes = open
	index = files


func is_stopped() -> bool:
	return request.failed or not conflicts.is_empty()


## Where the step's file is now, after any moves that this revert has taken back.
func file() -> String:
	return follow_file(step.change.file if step.change.file else step.entry.scene)


func follow_file(path: String) -> String:
	return record.follow_file(path, step.entry)


## The node that had [param path] at the step; null if it is gone.
func node_at(root: Node, path: String) -> Node:
	if root == null or path.is_empty() or timeline.is_gone(step, path):
		return null
	return root.get_node_or_null(timeline.follow(step, path))


## [param text] is a sentence about the step.
func conflict(text: String) -> void:
	var later := timeline.rivals(step)
	conflict_in(file(), text, later if later else timeline.suspects(step))


func conflict_in(path: String, text: String, later := PackedInt64Array()) -> void:
	var found := {"id": step.entry.id, "path": _Entry.shown_path(path), "message": text}
	found.later = Array(later.slice(0, 20))
	if not conflicts.has(found):
		conflicts.append(found)


## For a check that a tool would make. False if that has failed.
func passes(check: _Reply) -> bool:
	if check.failed:
		conflict(check.message)
	return not check.failed


## Has another tool do a part of the work. Its refusal is a conflict, unless the disk failed.
func run_tool(tool: String, arguments: Dictionary) -> _Reply:
	var reply: _Reply = await request.run_call.call(tool, arguments)
	var own := [Codes.WRITE_FAILED, Codes.TIMEOUT, Codes.INTERNAL_ERROR, Codes.UNSAVED_CHANGES]
	if reply.code in own:
		request.fail(reply.code, reply.message)
	else:
		passes(reply)
	recorder.flush()
	return reply
