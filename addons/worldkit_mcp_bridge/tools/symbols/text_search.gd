@tool
extends RefCounted
## Finds a text or a pattern in the project's files, once for each line.

const Codes := preload("../../generated/codes.gd")
const _HeldTexts := preload("uses/held_texts.gd")
const Limits := preload("../../generated/limits.gd")
const _Pace := preload("../../core/pace.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Role := preload("../../generated/types/enums.gd")._Role
const _Search := preload("../../generated/tools/search.gd")
const _Use := preload("uses/symbol_use.gd")

var _wanted: String
var _ignores_case: bool
## Null for a plain text of one line, which is found quicker without.
var _pattern: RegEx
var _reply: _Reply


func _init(args: _Search._Args, reply: _Reply) -> void:
	_wanted = args.text
	_ignores_case = args.ignore_case
	_reply = reply
	if not args.regex and not _wanted.contains("\n"):
		return
	var source := _wanted if args.regex else _escaped(_wanted.replace("\r\n", "\n"))
	_pattern = RegEx.new()
	if _pattern.compile("(*ANYCRLF)(?m%s)%s" % ["i" if _ignores_case else "", source], false) != OK:
		var text := "text is no regular expression (PCRE2). Fix it, or leave regex out."
		reply.fail(Codes.INVALID_ARGUMENT, text)


func run(texts: _HeldTexts, scope: String, pace: _Pace) -> Array[_Use]:
	var uses: Array[_Use] = []
	for path in texts.files:
		if scope != "res://" and not ProjectPaths.is_within(path, scope):
			continue
		var text := texts.of(path)
		var at := _next(text, 0)
		var line := 1
		var counted := 0
		while at >= 0:
			if uses.size() >= Limits.SEARCH_MATCHES:
				_reply.warn("The search stopped at %d matches. Narrow it." % Limits.SEARCH_MATCHES)
				return uses
			line += text.count("\n", counted, at) if at > counted else 0
			counted = at
			uses.append(_use_at(path, at, line))
			var line_end := text.find("\n", at)
			at = -1 if line_end < 0 or line_end + 1 == text.length() else _next(text, line_end + 1)
		if pace.is_due() and not await pace.pause():
			break
	return uses


func _next(text: String, from: int) -> int:
	if _pattern == null:
		return text.findn(_wanted, from) if _ignores_case else text.find(_wanted, from)
	var one := _pattern.search(text, from) if text else null as RegExMatch
	return -1 if one == null else one.get_start()


static func _escaped(text: String) -> String:
	var lines := Array(text.replace("\\E", "\\E\\\\E\\Q").split("\n"))
	return r"\R".join(lines.map(func(line: String) -> String: return r"\Q%s\E" % line))


static func _use_at(path: String, offset: int, line: int) -> _Use:
	var use := _Use.new()
	use.path = path
	use.offset = offset
	use.line = line
	use.role = _Role.TEXT
	return use
