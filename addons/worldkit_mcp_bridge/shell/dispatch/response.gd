@tool
extends RefCounted
## Turns a finished request into its envelope, and sends it.

const Codes := preload("../../generated/codes.gd")
const _Effect := preload("../../generated/types/enums.gd")._Effect
const _Job := preload("job.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")

## Gemini CLI cuts a result at the limit, its own wrapper included.
const ROOM_BYTES := Limits.REPLY_BYTES - Limits.WRAPPER_BYTES
## Room for what a commit adds to the envelope.
const SLACK_BYTES := 256


static func send(job: _Job, context: Dictionary) -> void:
	if job.link == null:
		return
	var result := _envelope(job, context)
	if result.to_utf8_buffer().size() >= ROOM_BYTES:
		_shrink(job, not job.failed and job.effect != _Effect.READ)
		result = _envelope(job, context)
	var frame := '{"type":"response","request_id":"%s","result":%s,"images":%s}'
	job.link.send_text(frame % [job.id, result, JsonText.stringify(job.images)])


## Fails an edit whose answer would not fit, while it can still be rolled back.
static func check_size(job: _Job) -> void:
	var scene_path := job.root.scene_file_path if is_instance_valid(job.root) else ""
	var parts := [job.message, job.data, job.warnings, scene_path]
	if JsonText.byte_size(parts) + SLACK_BYTES >= ROOM_BYTES:
		_shrink(job, false)


static func _shrink(job: _Job, has_written: bool) -> void:
	var warning_count := job.warnings.size()
	job.warnings.clear()
	if has_written and warning_count > 0:
		job.warn("%d warning(s) are left out with the answer." % warning_count)
	job.data = {}
	var text := "The answer would pass the limit of %d bytes. Ask for less at once."
	if has_written:
		text = "The call ran, and what it did stays, but its answer passes the limit of %d bytes."
		text += " Read the state in smaller parts."
	job.fail(Codes.TOO_LARGE, text % Limits.REPLY_BYTES)


static func _envelope(job: _Job, context: Dictionary) -> String:
	var envelope := {"ok": not job.failed, "code": job.code, "message": job.message}
	envelope.merge({"data": job.data, "context": context})
	if job.action_id > 0:
		envelope.action_id = job.action_id
	if not job.warnings.is_empty():
		envelope.warnings = job.warnings
	return JsonText.stringify(envelope)
