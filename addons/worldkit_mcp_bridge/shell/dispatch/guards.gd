@tool
extends RefCounted
## The checks that follow from a tool's policy, so that no handler needs a guard of its own. Each
## records its refusal on the job.

const Codes := preload("../../generated/codes.gd")
const _Enums := preload("../../generated/types/enums.gd")
const _Job := preload("job.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Services := preload("../../editor/services.gd")

const RETRY_AFTER_MS := 250

var _services: _Services


func _init(services: _Services) -> void:
	_services = services


func admit(job: _Job) -> bool:
	return check_access(job) and _check_mode(job) and _check_token(job)


## A step that asks for no more than its batch was admitted with the batch.
func admit_step(step: _Job, batch: _Job) -> bool:
	var has_same_token := step.expected_token() == batch.expected_token()
	if has_same_token and step.policy.access == batch.policy.access:
		return true
	return check_access(step) and _check_token(step)


func check_access(job: _Job) -> bool:
	var access := _services.access
	if job.client.is_person:
		return true
	if access.pauses(job.tool):
		var why := "The user has paused all assistants in the WorldKit dock. Ask them to resume."
		job.fail(Codes.ACCESS_DENIED, why)
		return false
	if access.allows(job.client, job.policy.access):
		return true
	var side := "editor" if access.level != job.client.access else "server"
	var needed := _Enums.ACCESS_WORDS[job.policy.access]
	var allowed := _Enums.ACCESS_WORDS[access.level_for(job.client)]
	var text := '%s needs access "%s", and the %s allows "%s". Only the user can raise that.'
	job.fail(Codes.ACCESS_DENIED, text % [job.tool, needed, side, allowed])
	return false


func _check_token(job: _Job) -> bool:
	if job.policy.token == _Enums._TokenUse.NONE or job.targets_game:
		return true
	if job.policy.token == _Enums._TokenUse.REQUIRED and job.args.has(Protocol.SCENE_ARGUMENT):
		return true
	if job.expected_token().is_empty():
		if job.policy.token == _Enums._TokenUse.REQUIRED:
			var text := "%s is missing. Pass context.scene_token from any read."
			job.fail(Codes.INVALID_ARGUMENT, text % Protocol.TOKEN_ARGUMENT)
	elif job.scene() != null and job.expected_token() != _services.scene_token():
		var text := (
			"The token is not that of the scene being edited now (%s), so nothing was changed."
			+ " Another scene was opened, or this one was reloaded. Read this scene and use its"
			+ " token, or open the scene that you meant."
		)
		var path := job.root.scene_file_path
		job.fail(Codes.STALE_SCENE, text % (path if path else "not saved yet"))
	return not job.failed


func _check_mode(job: _Job) -> bool:
	if not job.is_edit():
		return true
	match _services.play.mode():
		Protocol.MODE_PLAY:
			var text := "The game is running, so edits are refused. Stop it (godot_stop) first."
			job.fail(Codes.PLAY_MODE_ACTIVE, text)
		Protocol.MODE_TRANSITION:
			var text := "The game is starting or stopping, so nothing was changed. Try again."
			job.fail(Codes.MODE_TRANSITION, text, {"retry_after_ms": RETRY_AFTER_MS})
	return not job.failed
