@tool
extends RefCounted
## The tokens of a GDScript text, which need not compile. All code that reads GDScript starts here.
##
## A token is known by its index. Comments, and line breaks that end no statement, are kept out of
## the row of tokens, so the index plus one is always the next piece of code. An index outside the
## row reads as a line end. Nothing changes after construction, so any thread may make or read one.

enum _Kind {
	NAME,  ## An identifier or a keyword.
	NUMBER,
	STRING,  ## With its prefix and its quotes.
	NODE_PATH,  ## All of `$A/B` or `%A`.
	ANNOTATION,  ## With its `@`.
	SYMBOL,  ## An operator, a bracket, or a stray character such as a quote that is never closed.
	LINE_END,  ## A line break outside brackets, even of an empty line. The last token is one.
}

const _NAME := r"[A-Za-z_\p{L}\p{Nl}][\w\p{L}\p{M}\p{N}]*+"
const _STRING := (
	r'(?:"{3}(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{3}|"(?:[^"\\]++|\\[\s\S])*+"|'
	+ r"'{3}(?:[^'\\]++|\\[\s\S]|'(?!''))*+'{3}|'(?:[^'\\]++|\\[\s\S])*+')"
)
const _NODE_NAME := "(?:r?" + _STRING + "|" + _NAME + ")"
const _NODE_PATH := (
	r"(?:\$[ \t]*+/?[ \t]*+%?|%)[ \t]*+"
	+ _NODE_NAME
	+ (r"(?:[ \t]*+/[ \t]*+%%?[ \t]*+%s)*+" % _NODE_NAME)
)
## The most frequent come first, for speed.
const _PIECES: Array[String] = [
	r"""(?!r["'])@?""" + _NAME,
	r"[(),\n]|#[^\r\n]*+",
	"[r&^]?" + _STRING,
	_NODE_PATH,
	r"0[xb]\w*+|(?:\d[\d_]*+(?:\.(?!\.)[\d_]*+)?|\.\d[\d_]*+)(?:[eE][-+]?[\d_]++)?",
	r"(?:\*\*|<<|>>)=?|[-+*/%&|^<>=!:]=|&&|\|\||->|\.{1,3}",
	# A backslash takes the next character along. Otherwise each \" after a quote that is never
	# closed would start another search to the end of the text.
	r"\\(?:\r\n|[\s\S])|[\s\S]|\z",
]
## After these words "%" starts a node path. After any other it is the remainder operator.
const _BEFORE_VALUE: Array[String] = [
	"and", "await", "elif", "else", "if", "in", "match", "not", "or", "return", "when", "while"
]
const _BRACKETS: Dictionary[String, int] = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}

static var _piece := RegEx.create_from_string(r"[ \t\r\x{feff}]*+(%s)" % "|".join(_PIECES))
static var _path_part := RegEx.create_from_string(_NODE_NAME + "|[/%]")
static var _escape := RegEx.create_from_string(
	r"\\U([[:xdigit:]]{6})|((?:\\u[[:xdigit:]]{4})+)|(\\\r?\n)|\\."
)

var source: String
## Each text → the first token with it. Later ones take its kind, and share its string's memory.
var firsts: Dictionary[String, int] = {}

var _kinds := PackedByteArray()
var _texts := PackedStringArray()
var _offsets := PackedInt32Array()
var _depths := PackedInt32Array()
var _line_starts := PackedInt32Array()


func _init(script_text: String) -> void:
	source = script_text
	_add(source + "\n", 0, 0)
	if _kinds.is_empty() or _offsets[-1] != source.length():
		_add("\n", source.length(), 0)
	_line_starts.append(1 if source.begins_with(char(0xFEFF)) else 0)
	var at := source.find("\n")
	while at >= 0:
		_line_starts.append(at + 1)
		at = source.find("\n", at + 1)


func size() -> int:
	return _kinds.size()


func kind(index: int) -> _Kind:
	return _kinds[index] as _Kind if index >= 0 and index < _kinds.size() else _Kind.LINE_END


## As it is written.
func text(index: int) -> String:
	return _texts[index] if index >= 0 and index < _texts.size() else "\n"


## In characters from the start of the source.
func offset(index: int) -> int:
	return _offsets[clampi(index, 0, _offsets.size() - 1)]


## The offset past its last character.
func end(index: int) -> int:
	return offset(index) + text(index).length()


## From 1.
func line(index: int) -> int:
	return _line_starts.bsearch(offset(index), false)


## How many brackets are open around it. A bracket is not inside itself.
func depth(index: int) -> int:
	return _depths[clampi(index, 0, _depths.size() - 1)]


## The spaces, comments and line continuations between the token and the one before it.
func gap_before(index: int) -> String:
	var start := end(index - 1) if index > 0 else _line_starts[0]
	return source.substr(start, offset(index) - start)


## Of a string: "r", "&", "^" or nothing.
func prefix(index: int) -> String:
	return text(index).left(1).lstrip("\"'") if kind(index) == _Kind.STRING else ""


## The string or the node path that the token stands for. Of any other token, its text.
func value(index: int) -> String:
	if kind(index) != _Kind.NODE_PATH:
		return _unquoted(text(index))
	var path := ""
	for part in _path_part.search_all(text(index)):
		path += _unquoted(part.get_string())
	return path


## Of a string: what is written between its quotes.
func content(index: int) -> String:
	return _between_quotes(text(index))


## Where [method content] starts.
func content_offset(index: int) -> int:
	var quotes := text(index).length() - prefix(index).length() - content(index).length()
	return end(index) - (quotes >> 1) - content(index).length()


## The indices of the tokens that are written like this, in order.
func find(wanted: String) -> PackedInt32Array:
	var found := PackedInt32Array()
	var index: int = firsts.get(wanted, -1)
	while index >= 0:
		found.append(index)
		index = _texts.find(wanted, index + 1)
	return found


func find_kind(wanted: _Kind) -> PackedInt32Array:
	var found := PackedInt32Array()
	var index := _kinds.find(wanted)
	while index >= 0:
		found.append(index)
		index = _kinds.find(wanted, index + 1)
	return found


## The first token that starts on this line or a later one; [method size] if there is none.
func first_from_line(number: int) -> int:
	return size() if number > _line_starts.size() else _offsets.bsearch(_line_starts[number - 1])


## Whether the tokens from this one on are written like [param wanted].
func matches(index: int, wanted: PackedStringArray) -> bool:
	return index >= 0 and _texts.slice(index, index + wanted.size()) == wanted


## Whether [param part] is anywhere in the code, with all gaps and comments taken out.
func mentions(part: String) -> bool:
	return "".join(_texts).contains(part)


## The source without the tokens that are written like this, or the gaps after them.
func without(unwanted: String) -> String:
	var kept := ""
	var done := 0
	for index in find(unwanted):
		kept += source.substr(done, offset(index) - done)
		done = offset(index + 1)
	return kept + source.substr(done)


## From [param first] up to [param last], without comments and with one space for each gap. It
## stops after [param most] more tokens.
func on_one_line(first: int, last: int, most: int) -> String:
	var joined := text(first)
	for index in range(first + 1, mini(last, first + most + 1)):
		joined += (" " if offset(index) > end(index - 1) else "") + text(index)
	return joined


## The names that follow no dot, and so may be those of global classes → their first lines.
func unqualified_names() -> Dictionary[String, int]:
	var names: Dictionary[String, int] = {}
	for name in firsts:
		var index := firsts[name] if _kinds[firsts[name]] == _Kind.NAME else -1
		while index > 0 and _texts[index - 1] == ".":
			index = _texts.find(name, index + 1)
		if index >= 0:
			names[name] = _line_starts.bsearch(_offsets[index], false)
	return names


## The bracket that closes this opening one; the last token if none does.
func closing(index: int) -> int:
	var found := _depths.find(depth(index), index + 1)
	return size() - 1 if found < 0 else found


## The bracket that this closing one closes; 0 if it closes none.
func opening(index: int) -> int:
	return maxi(_depths.rfind(depth(index), index - 1), 0) if index > 0 else 0


## The innermost bracket that is open around this token; 0 if none is.
func enclosing(index: int) -> int:
	return maxi(_depths.rfind(depth(index) - 1, index), 0)


## The first token from [param start] on that is written like this and is inside no further
## brackets; [param last] if none comes before that.
func next(wanted: String, start: int, last: int) -> int:
	var part := _texts.slice(start, last)
	var found := part.find(wanted)
	while found >= 0 and _depths[start + found] != _depths[start]:
		found = part.find(wanted, found + 1)
	return last if found < 0 else start + found


## The first token of each argument or item in the brackets that [param open] opens.
func items(open: int) -> PackedInt32Array:
	var found := PackedInt32Array()
	var close := closing(open) if _BRACKETS.get(text(open)) == 1 else 0
	var start := open + 1
	while start < close:
		found.append(start)
		start = next(",", start, close) + 1
	return found


## Whether an operator or a bracket after this token would apply to it.
func ends_value(index: int) -> bool:
	if kind(index) == _Kind.NAME:
		return text(index) not in _BEFORE_VALUE or text(index - 1) == "."
	var is_literal := kind(index) in [_Kind.NUMBER, _Kind.STRING, _Kind.NODE_PATH]
	return is_literal or text(index) in [")", "]", "}"]


## How many tabs or spaces start the line that the token is on, also inside brackets.
func line_indentation(index: int) -> int:
	var start := _line_starts[line(index) - 1]
	var before := source.substr(start, offset(index) - start)
	return before.length() - before.lstrip(" \t").length()


## Of a call, given its function's name: the strings that are each one whole argument.
func string_arguments(index: int) -> PackedInt32Array:
	var found := PackedInt32Array()
	for at in range(index + 2, closing(index + 1) if text(index + 1) == "(" else 0):
		if _kinds[at] == _Kind.STRING and _depths[at] == _depths[index] + 1:
			if text(at - 1) in ["(", ","] and text(at + 1) in [",", ")"]:
				found.append(at)
	return found


## The first token after the line end that comes before this token.
func statement_start(index: int) -> int:
	return _kinds.rfind(_Kind.LINE_END, index - 1) + 1 if index > 0 else 0


## The line end that is this token, or comes next.
func statement_end(index: int) -> int:
	return _kinds.find(_Kind.LINE_END, index)


## The line end of the last statement after [param line_end] that is in its block, which is indented
## by more than [param outside]; [param line_end] itself if there is none.
func block_end(line_end: int, outside: int) -> int:
	var last := line_end
	var at := line_end
	while at + 1 < _kinds.size():
		var next_end := _kinds.find(_Kind.LINE_END, at + 1)
		if next_end > at + 1:
			if _offsets[at + 1] - _offsets[at] - 1 <= outside:
				break
			last = next_end
		at = next_end
	return last


## The tabs or spaces before the first token of this token's statement.
func indentation(index: int) -> String:
	var gap := gap_before(statement_start(index))
	return gap.left(gap.length() - gap.lstrip(" \t").length())


# [param code] starts at the offset [param base], inside [param open] brackets.
func _add(code: String, base: int, open: int) -> void:
	var done := 0
	var continued_at := -1
	for piece in _split(code):
		var at := code.find(piece, done)
		done = at + piece.length()
		var first: int = firsts.get(piece, -1)
		var piece_kind: int = _kind_of(piece) if first < 0 else _kinds[first]
		var piece_depth := open
		if piece_kind == _Kind.SYMBOL:
			if _BRACKETS.has(piece):
				open = maxi(open + _BRACKETS[piece], 0)
				piece_depth = mini(piece_depth, open)
			elif piece[0] == "#":
				continue
			elif piece.ends_with("\n"):
				continued_at = _kinds.size()
				continue
		elif piece_kind == _Kind.LINE_END and (open > 0 or continued_at == _kinds.size()):
			continue
		elif piece_kind == _Kind.NODE_PATH and piece[0] == "%" and ends_value(size() - 1):
			_add("%", base + at, open)
			_add(piece.substr(1), base + at + 1, open)
			continue
		if first < 0:
			firsts[piece] = _kinds.size()
		_kinds.append(piece_kind)
		_texts.append(piece if first < 0 else _texts[first])
		_offsets.append(base + at)
		_depths.append(piece_depth)


# One substitution marks the end of every piece, which is several times faster than a match object
# for each. The spaces make room for the marks: with a longer result, RegEx would do it all twice.
static func _split(code: String) -> PackedStringArray:
	var mark := char(0xE000)
	while code.contains(mark):
		mark = char(mark.unicode_at(0) + 1)
	return _piece.sub(code + " ".repeat(code.length() + 1), "$1" + mark, true).split(mark, false)


# A comment and a line continuation count as symbols here.
static func _kind_of(piece: String) -> _Kind:
	var first := piece[0]
	if piece.is_valid_unicode_identifier():
		return _Kind.NAME
	if piece.length() == 1 or first == "#" or first == "\\":
		if first == "\n":
			return _Kind.LINE_END
		return _Kind.NUMBER if first.is_valid_int() else _Kind.SYMBOL
	if first == "$" or (first == "%" and piece != "%="):
		return _Kind.NODE_PATH
	if piece[-1] == '"' or piece[-1] == "'":
		return _Kind.STRING
	if piece.trim_prefix(".")[0].is_valid_int():
		return _Kind.NUMBER
	return _Kind.ANNOTATION if first == "@" else _Kind.SYMBOL


static func _between_quotes(literal: String) -> String:
	var quoted := literal.lstrip("r&^")
	var quotes := 3 if quoted.length() >= 6 and quoted.left(3) == quoted[0].repeat(3) else 1
	return quoted.substr(quotes, quoted.length() - 2 * quotes)


static func _unquoted(piece: String) -> String:
	if _kind_of(piece) != _Kind.STRING:
		return piece
	var written := _between_quotes(piece)
	if piece[0] == "r" or not written.contains("\\"):
		return written
	var parts := PackedStringArray()
	var done := 0
	for escape in _escape.search_all(written):
		parts.append(written.substr(done, escape.get_start() - done) + _unescaped(escape))
		done = escape.get_end()
	return "".join(parts) + written.substr(done)


# String.c_unescape() knows no Unicode escapes, and misreads an escaped backslash before a letter.
static func _unescaped(escape: RegExMatch) -> String:
	if escape.get_start(1) >= 0:
		return char(clampi(escape.get_string(1).hex_to_int(), 1, 0x10FFFF))
	if escape.get_start(2) >= 0:
		var json := JSON.new()
		return json.data if json.parse('"%s"' % escape.get_string()) == OK else escape.get_string()
	return "" if escape.get_start(3) >= 0 else escape.get_string().c_unescape()
