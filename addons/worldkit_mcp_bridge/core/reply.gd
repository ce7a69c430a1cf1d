@tool
extends RefCounted
## The outcome of one piece of work. GDScript has no exceptions: a function that is given a reply
## records its failure here and returns an empty value, and its caller checks [member failed].

const _Record := preload("../generated/types/record.gd")
const Wording := preload("wording.gd")

const MAX_TEXT := 2000
const MAX_WARNINGS := 12
## The last warnings of a call tell of its closing steps, such as the scripts that it rewrote.
const LAST_WARNINGS := 8
const MAX_LATE_TEXT := 400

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

var _left_out: Dictionary[String, bool] = {}


## The message of a success. Its first sentence also names the call's entry in the undo history.
func say(text: String) -> void:
	if not failed:
		message = Wording.clipped(text, MAX_TEXT)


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
		message = Wording.clipped(text, MAX_TEXT)
		data = details


## Adds to the details of a failure, without replacing any.
func add_details(details: Dictionary) -> void:
	data.merge(details)


## Of too many, the first and the last are kept, and one between them counts the rest.
func warn(text: String) -> void:
	var is_late := warnings.size() >= MAX_WARNINGS
	var whole := Wording.clipped(text, MAX_TEXT)
	var warning := Wording.clipped(text, MAX_LATE_TEXT) if is_late else whole
	if not is_late:
		_left_out.clear()
	if warnings.has(whole) or warnings.has(warning) or _left_out.has(warning):
		return
	warnings.append(warning)
	if warnings.size() > MAX_WARNINGS + LAST_WARNINGS:
		if _left_out:
			warnings.remove_at(MAX_WARNINGS)
		_left_out[warnings[MAX_WARNINGS]] = true
		warnings[MAX_WARNINGS] = "%d more warning(s) are left out here." % _left_out.size()
