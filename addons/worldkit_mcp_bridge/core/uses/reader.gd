@tool
extends RefCounted
## Collects the uses in one file. By itself it reads any text; a subclass knows one format.
## A reader loads nothing and shares no state, so it may run on any thread.

const _Kind := _Use._Kind
const _PlaytestNames := preload("playtest_names.gd")
const _ScriptTokens := preload("../text/script_tokens.gd")
const _Spelling := _Use._Spelling
const _Use := preload("file_use.gd")

const SCHEMES: Array[String] = ["res://", "uid://"]
const _PATH := "(?:res|uid)://"
## Paths whose end is marked: by quotes, by BBCode or by XML.
const _ENCLOSED := (
	(r'(?<=")%s(?![^"\n]*://)[^"\\\n]*+(?=\\*")|' % _PATH)
	+ (r"(?<=')%s[^'\\\n]*+(?=\\*')|" % _PATH)
	+ (r'(?<=[\]>])%s[^\[<"\\\n]*+(?=[\[<]/)|' % _PATH)
	+ (r'(?<=\w=)%s[^\s\]"\\]*+(?=[^\[\]\n]*+\])' % _PATH)
)
## A path that is a whole line, a cell of a table or the value of a key.
const _CELL := (
	(r"(?<=^|[,;|\t=]|[:=,;|-] )%s" % _PATH)
	+ r'(?:(?!://)[^,;|=\t\r\n"])*?(?= *+(?:[,;|=\t\r]|$)| #)'
)
const _WORD := _PATH + r"""[^\s"'`<>()\[\],;|\\]*(?<![.:!?])"""
const _FILE_NAME := r"\w[^\n\"'\\:]{0,200}\.[A-Za-z]\w{0,11}"

# In these two, group 1 is a path that can be rewritten.
static var _in_string := RegEx.create_from_string("(%s)|%s" % [_ENCLOSED, _WORD])
static var _in_data := RegEx.create_from_string("(?m)(%s|%s)|%s" % [_ENCLOSED, _CELL, _WORD])
static var _word := RegEx.create_from_string(_WORD)
## From the end of a string's content: code adds something to it that may not start with a slash.
static var _joined := RegEx.create_from_string(r"""\G["']++\s*+\+\s*+(?![r@$]?["']++/)""")
static var _placeholder := RegEx.create_from_string(r"%[-+\d.*]*[sdfxXoc]|\{[^{}]*\}")
static var _path_end := RegEx.create_from_string(r"^[*./]*+(%s)$" % _FILE_NAME)
static var _quoted_name := RegEx.create_from_string(r'"[./]*+(%s)"' % _FILE_NAME)
static var _root_node := RegEx.create_from_string(r'(?:^|")[/@]root/([^":\\\n]++)')
static var _utf8 := RegEx.create_from_string(
	r"\A(?:[^\x80-\xff]++|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}"
	+ r"|[\xf0-\xf4][\x80-\xbf]{3})*+\z"
)

var file: String
## All offsets count the characters of this.
var text: String
## In the order of the text.
var uses: Array[_Use] = []
## Of code: each name that may be a global class's or an autoload's → the line of its first use.
var names: Dictionary[String, int] = {}
## Of a script: the name by which other scripts can use it.
var declared_class := ""
## Of a playtest: the scene that it starts. Empty for the main scene, and null for any other file.
var played_scene: Variant
## False if the file may have uses that were not found.
var is_complete := true

## The kind of a string that is simply a path.
var _plain_kind := _Kind.PATH


## Decoding anything else would log an error. Zero bytes end the check.
static func is_utf8(bytes: PackedByteArray) -> bool:
	return _utf8.search(bytes.get_string_from_ascii()) != null


func _init(path: String, file_text := "") -> void:
	file = path
	text = file_text


func read() -> void:
	_find_uses()
	uses.sort_custom(_is_earlier)
	var line := 1
	var counted := 0
	for use in uses:
		if use.start > counted:
			line += text.count("\n", counted, use.start)
			counted = use.start
		use.line = line if text else 0


func _find_uses() -> void:
	_add_inner_paths(0, text, _in_data)
	_add_quoted_names(0, text)
	# Documents speak of files, also of where they once were.
	for use: _Use in uses if file.get_extension().to_lower() in ["md", "rst", "log"] else []:
		_make_mention(use)


# For a string whose content is at [param start]. [param meant] is [param written] without its
# escapes. A relative path starts at [param folder], and is only a guess if that is empty.
# Returns its use if all of it is a path.
func _add_string(start: int, written: String, meant: String, folder := "") -> _Use:
	if meant.trim_prefix("*").left(6) in SCHEMES and not meant.contains("\n"):
		if meant.count("://") > 1:
			_add_inner_paths(start, written, _in_data)
			return null
		var use := _add_path(start, written, meant)
		if _is_folder(use) and _joined.search(text, use.end) != null:
			_make_start_of_name(use)
		return use
	if folder and meant and meant.is_relative_path():
		return _add_relative_path(start, written, meant, folder)
	if written.contains("://"):
		_add_inner_paths(start, written, _in_string)
	elif meant.left(6) in ["/root/", "@root/"]:
		_add_root_nodes(start, meant)
	elif meant.get_extension().is_valid_ascii_identifier():
		var found := _path_end.search(_placeholder.sub(meant, "*", true))
		if found != null:
			_add_guess(start, "*/" + found.get_string(1))
	return null


func _add_path(start: int, written: String, meant: String) -> _Use:
	# An autoload's path has a star before it. A locale or a subresource may follow a colon.
	var target := ":".join(meant.trim_prefix("*").split(":").slice(0, 2))
	var length := written.find(":", 6) if written.find(":", 6) >= 0 else written.length()
	var use := _add(start + int(written.begins_with("*")), _plain_kind, _simplified(target))
	use.end = start + length
	use.spelling = _Spelling.QUOTED
	var pattern := _placeholder.sub(use.target, "*", true)
	if pattern != use.target:
		use.special = "%{}"
	elif target.begins_with("res:") and not target.get_file().contains("."):
		# It is a folder, or the start of a name.
		pattern += "*"
	if pattern.contains("*") and pattern != "res://*" and _plain_kind == _Kind.PATH:
		_add_guess(start, pattern)
	if target.contains(" "):
		_make_mention(_add(start, _plain_kind, _word.search(target).get_string()))
	return use


func _add_relative_path(start: int, written: String, meant: String, folder: String) -> _Use:
	var use := _add(start, _plain_kind, folder.path_join(meant).simplify_path())
	use.end = start + written.length()
	use.spelling = _Spelling.QUOTED
	use.relative_path = meant
	return use


# The paths inside a longer text, such as BBCode, code or a sentence.
func _add_inner_paths(start: int, written: String, pattern: RegEx) -> void:
	for found in pattern.search_all(written):
		var use := _add_path(start + found.get_start(), found.get_string(), found.get_string())
		var before := written[found.get_start() - 1] if found.get_start() > 0 else ""
		use.spelling = _Spelling.PLAIN
		use.special += "\"'[]<>&" + ("" if before in ['"', "'", "]", ">"] else " ,;|=#")
		if found.get_start(1) < 0:
			_make_mention(use)


# As in "res://level" + number, which may as well mean a folder beside res://level.
func _make_start_of_name(use: _Use) -> void:
	_make_mention(use)
	_add_guess(use.start, use.target + "*.*")


# Code may join these to a folder.
func _add_quoted_names(start: int, written: String) -> void:
	for found in _quoted_name.search_all(written):
		_add_guess(start + found.get_start(), "*/" + found.get_string(1))


func _add_root_nodes(start: int, written: String) -> void:
	for found in _root_node.search_all(written):
		_add(start + found.get_start(), _Kind.NODE, "/root/" + found.get_string(1))


# Those that start at the tree's root are found as in any other file.
func _add_played_nodes(tokens: _ScriptTokens, is_json: bool) -> void:
	for name in _PlaytestNames.new(tokens, is_json).names:
		if name.is_node() and name.starts_at_scene():
			_add(tokens.offset(name.token), _Kind.NODE, name.path)


func _add_guess(start: int, pattern: String) -> void:
	_add(start, _Kind.PATTERN, pattern).is_certain = false


func _add(start: int, kind: _Kind, target: String) -> _Use:
	uses.append(_Use.new(file, kind, target))
	uses[-1].start = start
	return uses[-1]


# With no slash after it.
static func _is_folder(use: _Use) -> bool:
	var name := use.target.get_file()
	return use.target.begins_with("res:") and not name.is_empty() and not name.contains(".")


static func _is_earlier(a: _Use, b: _Use) -> bool:
	return a.start < b.start


static func _make_mention(use: _Use) -> void:
	use.kind = _Kind.TEXT if use.is_certain else use.kind
	use.is_certain = false


# A folder keeps the slash after it, since code may join a name to that.
static func _simplified(path: String) -> String:
	var simple := path.simplify_path()
	return simple.path_join("") if path.ends_with("/") else simple
