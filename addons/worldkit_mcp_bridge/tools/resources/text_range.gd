@tool
extends RefCounted
## A range of a file's lines, cut to fit a reply. Even one huge line can be read to its end.

const Codes := preload("../../generated/codes.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _Request := preload("../request.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

const SCOPE := "text "
const TEXT_BYTES := 24_000
const SNIFFED_BYTES := 8000


## As Git tells it: text has no zero byte near its start.
static func is_text(path: String) -> bool:
	var file := FileAccess.open(path, FileAccess.READ)
	return file != null and not file.get_buffer(SNIFFED_BYTES).has(0)


static func is_resumed(request: _Request) -> bool:
	return request.editor.cursors.scope_of(request.text("cursor")).begins_with(SCOPE)


static func read(path: String, request: _Request) -> Dictionary:
	if FileAccess.get_size(path) > Limits.TEXT_FILE_BYTES:
		var cause := "%s is over the limit of %d bytes for text. Read it with a file tool."
		request.fail(Codes.TOO_LARGE, cause % [path, Limits.TEXT_FILE_BYTES])
		return {}
	var text := TextFiles.read(path)
	var line_count := text.count("\n") + int(not text.is_empty() and not text.ends_with("\n"))
	# A cursor is stale once the text has changed.
	var scope := "%s%d %s" % [SCOPE, text.hash(), path]
	var span := _span(text, line_count, scope, request)
	if request.failed:
		return {}
	var start: int = span.start
	var end: int = span.end
	var piece := _fitting(text.substr(start, mini(end - start, TEXT_BYTES)), end - start)
	var first_line := text.left(start).count("\n") + 1
	var result := {
		"text": piece,
		"start_line": first_line,
		"end_line": first_line + piece.trim_suffix("\n").count("\n"),
		"line_count": line_count,
		"unsaved": TextFiles.has_unsaved_edits(path),
		"truncated": start + piece.length() < end,
	}
	if result.truncated:
		var rest := {"start": start + piece.length(), "end": end}
		result.cursor = request.editor.cursors.issue(scope, rest)
	return result


static func _span(text: String, line_count: int, scope: String, request: _Request) -> Dictionary:
	if request.args.has("cursor"):
		return request.editor.cursors.resume(request.text("cursor"), scope, request)
	var first := request.integer("start_line", 1)
	var last := request.integer("end_line", maxi(line_count, 1))
	if first > mini(last, maxi(line_count, 1)):
		var cause := "The file has %d lines, and the range holds none. Give one inside it."
		request.fail(Codes.INVALID_ARGUMENT, cause % line_count)
		return {}
	var end := text.length() if last >= line_count else _start_of(text, last + 1)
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
