@tool
extends RefCounted
## Replaces passages in a file's text.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const Lines := preload("../../core/text/lines.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _TextEdit := preload("../../generated/types/text_edit.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")


## The new text. Nothing is written.
static func applied(path: String, edits: Array[_TextEdit], reply: _Reply) -> String:
	if TextFiles.check_no_unsaved_edits(path, reply) and ProjectPaths.resolve_file(path, reply):
		if not TextFiles.is_utf8(path):
			var text := "%s is not UTF-8, so edits would damage it. Give its whole source." % path
			reply.fail(Codes.LOAD_FAILED, text)
	return "" if reply.failed else _edited(TextFiles.read_saved(path), edits, reply)


# Each edit sees the result of those before it.
static func _edited(text: String, edits: Array[_TextEdit], reply: _Reply) -> String:
	var most := maxi(text.length(), Limits.SOURCE_LENGTH)
	for index in edits.size():
		var old := TextFiles.normalized(edits[index].old_text)
		var at := text.find(old)
		var again := -1 if at < 0 else text.find(old, at + 1)
		if at < 0 or again >= 0:
			var message := "Nothing was changed: old_text of edits[%d] %s"
			reply.fail(Codes.EDIT_MISMATCH, message % [index, _why_mismatch(text, old, again)])
			return ""
		var new_text := TextFiles.normalized(edits[index].new_text)
		text = text.left(at) + new_text + text.substr(at + old.length())
	if text.length() > most:
		var message := "The file would pass the limit of %d characters. Split it."
		reply.fail(Codes.TOO_LARGE, message % Limits.SOURCE_LENGTH)
	return text


# [param again] is where the text has [param old] for the second time, if it does.
static func _why_mismatch(text: String, old: String, again: int) -> String:
	if again >= 0:
		var lines := [Lines.number_at(text, text.find(old)), Lines.number_at(text, again)]
		return "is at line %d and again at line %d. Include more of the text around it." % lines
	var first_line := old.strip_edges().get_slice("\n", 0).strip_edges()
	var at := text.find(first_line)
	if at < 0:
		var quoted := Wording.quoted(first_line)
		return "(%s) is not in the file. Read the file with godot_read_resource." % quoted
	var hint := "starts like line %d, but differs. Compare tabs, spaces and the lines after it."
	return hint % Lines.number_at(text, at)
