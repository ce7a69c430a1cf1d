@tool
extends "reader.gd"
## The uses in C# and in shaders, whose strings and comments are those of C.

const _CHARACTER := r"'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'"
const _DIRECTIVE := r"^[ \t]*+#[ \t]*+(?:region|endregion|warning|error|pragma)\b.*"
const _COMMENT := r"//.*|/\*[\s\S]*?\*/"
const _NO_CODE := "(?m)(?:" + _COMMENT + "|" + _CHARACTER + "|" + _DIRECTIVE + ")(*SKIP)(*FAIL)"
## The code in an interpolated string, which may have strings of its own.
const _HOLE := r"""\{(?:(?1)|%s|[^{}"'])*+\}""" % _CHARACTER
## Group 1 is a string, group 2 all before its content, and group 3 the content.
const _STRING := (
	r'((?|(\$*+"""")([\s\S]*?)""""|(\$*+""")([\s\S]*?)"""'
	+ (r'|(\$@"|@\$")((?:[^"{]++|""|\{\{|%s)*+)"' % _HOLE)
	+ (r'|(\$")((?:[^"\\{]++|\\.|\{\{|%s)*+)"' % _HOLE)
	+ r'|(@")((?:[^"]++|"")*+)"|(")((?:[^"\\\n]++|\\[\s\S])*+)"))'
)

static var _string := RegEx.create_from_string("%s|%s" % [_NO_CODE, _STRING])
static var _hole := RegEx.create_from_string(r"\{(?:[^{}]++|(?R))*+\}")
static var _name := RegEx.create_from_string(
	r"%s|%s(*SKIP)(*FAIL)|(?<![\w.])\p{Lu}\w*+" % [_NO_CODE, _STRING]
)
static var _taker := RegEx.create_from_string(
	r"(#\s*include\s*|\b(?:GD|ResourceLoader)\.Load(?:<[\w.]+>)?\(\s*)$"
)
static var _node_taker := RegEx.create_from_string(
	r"(?:(?<![\w.])|\bthis\.)(?:GetNode|GetNodeOrNull|HasNode)(?:<[\w.]+>)?\(\s*$"
)


## The node paths that C# looks up from the script's own node, with their lines.
static func own_node_paths(path: String, code: String) -> Array[_Use]:
	var uses_found: Array[_Use] = []
	for found in _string.search_all(code):
		var is_whole := code.substr(found.get_end(), 9).strip_edges().begins_with(")")
		if is_whole and _node_taker.search(_before(code, found)) != null:
			var line := code.count("\n", 0, found.get_start()) + 1
			uses_found.append(_Use.new(path, _Kind.NODE, found.get_string(3), line))
	return uses_found


static func _before(code: String, found: RegExMatch) -> String:
	return code.substr(maxi(found.get_start() - 80, 0), mini(found.get_start(), 80))


func _find_uses() -> void:
	_read_strings(0, text)
	if file.get_extension().to_lower() != "cs":
		return
	# Godot wants a script's class to be named like its file.
	declared_class = file.get_file().get_basename()
	var line := 1
	var counted := 0
	for found in _name.search_all(text):
		if not names.has(found.get_string()):
			line += text.substr(counted, found.get_start() - counted).count("\n")
			counted = found.get_start()
			names[found.get_string()] = line


func _read_strings(offset: int, code: String) -> void:
	for found in _string.search_all(code):
		var start := offset + found.get_start(3)
		var opening := found.get_string(2)
		var written := found.get_string(3)
		var has_escapes := not opening.contains("@") and not opening.contains('""')
		var meant := written.c_unescape() if has_escapes else written
		if opening.contains("$") and written.contains("{"):
			_read_interpolated(start, written)
		elif meant.contains(".") or meant.contains("/"):
			var before := _before(code, found)
			var is_whole := code.substr(found.get_end(), 9).strip_edges().left(1) != "+"
			var use := _read_plain(start, written, meant, before if is_whole else "")
			if use != null:
				use.special += ("" if has_escapes else '"') + ("{}" if "$" in opening else "")


func _read_plain(start: int, written: String, meant: String, before: String) -> _Use:
	var taker := _taker.search(before)
	var is_include := taker != null and taker.get_string().begins_with("#")
	var folder := file.get_base_dir() if is_include else "" if taker == null else "res://"
	var use := _add_string(start, written, meant, folder)
	if use != null:
		use.kind = _Kind.PRELOAD if is_include else use.kind
		use.relative_path = use.relative_path if is_include else ""
	return use


# Only what comes before the first hole can be rewritten.
func _read_interpolated(start: int, written: String) -> void:
	var fixed := written.get_slice("{", 0)
	var pattern := _hole.sub(written, "*", true)
	if fixed.begins_with("res://"):
		var use := _add(start, _Kind.PATH, fixed)
		use.end = start + fixed.length()
		use.spelling = _Spelling.PLAIN
		use.special = '"{}'
		_add_guess(start, pattern)
	else:
		_add_string(start, written, pattern)
	for hole in _hole.search_all(written):
		_read_strings(start + hole.get_start(), hole.get_string())
