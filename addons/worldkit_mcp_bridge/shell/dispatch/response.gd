@tool
extends RefCounted
## Turns a finished request into its envelope, and sends it.

const Codes := preload("../../generated/codes.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _Request := preload("../../tools/request.gd")

## Room for what a commit adds to the envelope.
const SLACK_BYTES := 256


static func send(request: _Request) -> void:
	var result := JsonText.stringify(_envelope(request))
	if result.to_utf8_buffer().size() >= Limits.REPLY_BYTES:
		_shrink(request, not request.failed and request.effect() != "read")
		result = JsonText.stringify(_envelope(request))
	var images := JsonText.stringify(request.images)
	var frame := '{"type":"response","request_id":"%s","result":%s,"images":%s}'
	request.link.send_text(frame % [request.id, result, images])


## Fails an edit whose answer would not fit, while it can still be rolled back.
static func check_size(request: _Request) -> void:
	var parts := [request.message, request.data, request.warnings, request.editor.scene_path()]
	if JsonText.byte_size(parts) + SLACK_BYTES >= Limits.REPLY_BYTES:
		_shrink(request, false)


static func _shrink(request: _Request, has_written: bool) -> void:
	request.warnings.clear()
	request.data = {}
	var text := "The answer would pass the limit of %d bytes. Ask for less at once."
	if has_written:
		text = "The call ran, and what it did stays, but its answer passes the limit of %d bytes."
		text += " Read the state in smaller parts."
	request.fail(Codes.TOO_LARGE, text % Limits.REPLY_BYTES)


static func _envelope(request: _Request) -> Dictionary:
	var envelope := {
		"ok": not request.failed,
		"code": request.code,
		"message": request.message,
		"data": request.data,
		"context": request.editor.context(),
	}
	if not request.warnings.is_empty():
		envelope.warnings = request.warnings
	return envelope
