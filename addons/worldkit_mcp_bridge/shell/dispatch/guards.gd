@tool
extends RefCounted
## The checks that follow from a tool's policy. No handler holds a guard of its own.

const Codes := preload("../../generated/codes.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Request := preload("../../tools/request.gd")

const RETRY_AFTER_MS := 250


## Records the first refusal on the request.
static func admit(request: _Request) -> bool:
	return check_access(request) and _check_mode(request) and check_token(request)


## A step that asks for no more than its batch was admitted with it.
static func admit_step(step: _Request, batch: _Request) -> bool:
	var token: String = step.args.get("expected_scene_token", "")
	if step.policy.access == batch.policy.access and token == batch.args.expected_scene_token:
		return true
	return check_access(step) and check_token(step)


static func check_access(request: _Request) -> bool:
	var needed: String = request.policy.access
	var access := request.editor.access
	if access.pauses(request.tool):
		var why := "The person has paused all assistants in the WorldKit dock. Ask them to resume."
		request.fail(Codes.ACCESS_DENIED, why)
		return false
	if access.allows(request.link.access, needed):
		return true
	var side := "editor" if access.level != request.link.access else "server"
	var level := access.effective(request.link.access)
	var text := '%s needs access "%s", and the %s allows "%s". Only the person can raise that.'
	request.fail(Codes.ACCESS_DENIED, text % [request.tool, needed, side, level])
	return false


static func check_token(request: _Request) -> bool:
	var expected := request.text("expected_scene_token")
	if request.policy.token == "none" or request.targets_game():
		return true
	if expected.is_empty():
		if request.policy.token == "required":
			var text := "expected_scene_token is missing. Pass context.scene_token from any read."
			request.fail(Codes.INVALID_ARGUMENT, text)
	elif request.scene() != null and expected != request.editor.scene_token():
		var text := (
			"The token is not that of the scene being edited now (%s), so nothing was changed."
			+ " Read this scene and use its token, or open the scene that you meant."
		)
		var path := request.root.scene_file_path
		request.fail(Codes.STALE_SCENE, text % (path if path else "not saved yet"))
	return not request.failed


static func _check_mode(request: _Request) -> bool:
	if not request.is_edit():
		return true
	match request.editor.play.mode():
		Protocol.MODE_PLAY:
			var text := "The game is running, so edits are refused. Stop it (godot_stop) first."
			request.fail(Codes.PLAY_MODE_ACTIVE, text)
		Protocol.MODE_TRANSITION:
			var text := "The game is starting or stopping, so nothing was changed. Try again."
			request.fail(Codes.MODE_TRANSITION, text, {"retry_after_ms": RETRY_AFTER_MS})
	return not request.failed
