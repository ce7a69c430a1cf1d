@tool
extends RefCounted
## Applies the edits of godot_write_script: exact replacements in a text.

const Codes := preload("../../generated/codes.gd")
const _Edit := preload("../../generated/tools/write_script.gd")._Edit
const Limits := preload("../../generated/limits.gd")
const Lines := preload("../../core/text/lines.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")


## Each edit sees the result of those before it.
static func apply(text: String, edits: Array[_Edit], reply: _Reply) -> String:
	for index in edits.size():
		var old := TextFiles.normalized(edits[index].old_text)
		var at := text.find(old)
		var again := -1 if at < 0 else text.find(old, at + 1)
		if at < 0 or again >= 0:
			var cause := _why_missing(text, old) if at < 0 else _why_ambiguous(text, at, again)
			var message := "Nothing was changed: old_text of edits[%d] %s" % [index, cause]
			reply.fail(Codes.EDIT_MISMATCH, message)
			return ""
		var new_text := TextFiles.normalized(edits[index].new_text)
		text = text.left(at) + new_text + text.substr(at + old.length())
	if text.length() > Limits.SOURCE_LENGTH:
		var message := "The file would pass the limit of %d characters. Split it."
		reply.fail(Codes.TOO_LARGE, message % Limits.SOURCE_LENGTH)
	return text


static func _why_ambiguous(text: String, first: int, second: int) -> String:
	var lines := [Lines.number_at(text, first), Lines.number_at(text, second)]
	return "is at line %d and again at line %d. Include more of the text around it." % lines


static func _why_missing(text: String, old: String) -> String:
	var first_line := old.strip_edges().get_slice("\n", 0).strip_edges()
	var at := text.find(first_line)
	if at < 0:
		var quoted := Wording.quoted(first_line)
		return "(%s) is not in the file. Read the file with godot_read_resource." % quoted
	var hint := "starts like line %d, but differs. Compare tabs, spaces and the lines after it."
	return hint % Lines.number_at(text, at)
