@tool
extends RefCounted
## The outcome of one piece of work. GDScript has no exceptions: a function that is given a reply
## records its failure here and returns an empty value, and its caller checks [member failed].

const _Record := preload("../generated/types/record.gd")

const MAX_TEXT := 2000
const MAX_WARNINGS := 12

var failed := false
## Empty until the work has succeeded or failed.
var code := ""
var message := ""
var data := {}
var warnings: Array[String] = []
## Each has `mime_type` and `base64`.
var images: Array[Dictionary] = []
## False if nobody will read the message or the result of a success, as late in a long batch.
var wants_result := true


## The message of a success. Its first sentence also names the call's entry in the undo history.
func say(text: String) -> void:
	if not failed:
		message = _clip(text)


## Succeeds with a handler's result, unless the work has failed or there is none.
func end_with(result: _Record) -> void:
	if not failed and result != null:
		code = "OK"
		if wants_result:
			data = result.to_json()


## The first failure stands. The text names the cause and the next step.
func fail(error_code: String, text: String, details: Dictionary = {}) -> void:
	if not failed:
		failed = true
		code = error_code
		message = _clip(text)
		data = details


## Adds to the details of a failure, without replacing any.
func add_details(details: Dictionary) -> void:
	data.merge(details)


func warn(text: String) -> void:
	if warnings.size() < MAX_WARNINGS and not warnings.has(_clip(text)):
		warnings.append(_clip(text))


func _clip(text: String) -> String:
	return text if text.length() <= MAX_TEXT else text.left(MAX_TEXT) + "…"
