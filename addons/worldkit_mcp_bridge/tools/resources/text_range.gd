@tool
extends RefCounted
## A range of a file's lines, cut to fit a reply. Even one huge line can be read to its end.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _ReadResource := preload("../../generated/tools/read_resource.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

const SCOPE := "text "
const TEXT_BYTES := 24_000
const SNIFFED_BYTES := 8000


## As Git tells it: text has no zero byte near its start.
static func is_text(path: String) -> bool:
	var file := FileAccess.open(path, FileAccess.READ)
	return file != null and not file.get_buffer(SNIFFED_BYTES).has(0)


static func is_its_cursor(cursor: String, cursors: _Cursors) -> bool:
	return cursors.scope_of(cursor).begins_with(SCOPE)


## Fills in the text of the file that [param result] is about.
static func read(
	args: _ReadResource._Args, result: _ReadResource._Result, cursors: _Cursors, reply: _Reply
) -> void:
	var path := result.file_row.path
	if FileAccess.get_size(path) > Limits.TEXT_FILE_BYTES:
		var cause := "%s is over the limit of %d bytes for text. Read it with a file tool."
		reply.fail(Codes.TOO_LARGE, cause % [path, Limits.TEXT_FILE_BYTES])
		return
	var text := TextFiles.read(path)
	result.line_count = text.count("\n") + int(not text.is_empty() and not text.ends_with("\n"))
	# A cursor is stale once the text has changed.
	var scope := "%s%d %s" % [SCOPE, text.hash(), path]
	var span := (
		cursors.resume(args.cursor, scope, reply)
		if args.has_cursor
		else _span(text, result.line_count, args, reply)
	)
	if reply.failed:
		return
	var start: int = span.start
	var end: int = span.end
	result.text = _fitting(text.substr(start, mini(end - start, TEXT_BYTES)), end - start)
	result.start_line = text.left(start).count("\n") + 1
	result.end_line = result.start_line + result.text.trim_suffix("\n").count("\n")
	result.unsaved = TextFiles.has_unsaved_edits(path)
	result.truncated = start + result.text.length() < end
	if result.truncated:
		result.cursor = cursors.issue(scope, {"start": start + result.text.length(), "end": end})


# The characters of the lines asked for, as the state of a cursor.
static func _span(text: String, lines: int, args: _ReadResource._Args, reply: _Reply) -> Dictionary:
	var first := args.start_line if args.has_start_line else 1
	var last := args.end_line if args.has_end_line else maxi(lines, 1)
	if first > mini(last, maxi(lines, 1)):
		var cause := "The file has %d lines, and the range holds none. Give one inside it."
		reply.fail(Codes.INVALID_ARGUMENT, cause % lines)
		return {}
	var end := text.length() if last >= lines else _start_of(text, last + 1)
	return {"start": _start_of(text, first), "end": end}


static func _start_of(text: String, line: int) -> int:
	var at := 0
	for _passed in line - 1:
		at = text.find("\n", at) + 1
	return at


static func _fitting(piece: String, wanted: int) -> String:
	while JsonText.byte_size(piece) > TEXT_BYTES:
		piece = piece.left(int(piece.length() * 0.9 * TEXT_BYTES / JsonText.byte_size(piece)))
	if piece.length() < wanted and piece.contains("\n"):
		return piece.left(piece.rfind("\n") + 1)
	return piece
