@tool
extends RefCounted
## One place where a file names another file, a class, an autoload or a node.

const _Kind := preload("../../generated/types/enums.gd")._UseKind
const _Row := preload("../../generated/types/file_use.gd")
const _Use := preload("file_use.gd")
const Wording := preload("../wording.gd")

## How a path is written at this place.
enum _Spelling {
	FIXED,  ## It cannot be rewritten.
	PLAIN,
	QUOTED,  ## In a string with backslash escapes.
	BUILT_IN,  ## In a string of a built-in script, which is itself a string of a scene.
	URI,
}

var file: String
## From 1, or 0 where the file has no lines.
var line: int
var kind: _Kind
## A res:// or uid:// path, a pattern of paths with "*" in it, the name of a class or an autoload,
## or a node path that starts at "/root/" or at the running scene.
var target: String
## False where it may mean another file, or only speaks of this one.
var is_certain := true
## Of a pattern, in the answer to a search: a file that it matches.
var matched := ""
## Why a move left it as it is.
var reason := ""
## The offsets of the path in its file's text, without any quotes.
var start: int
var end: int
var spelling := _Spelling.FIXED
## The characters that would mean something else here, if a new path brought them in.
var special := ""
## What it says, if that starts at the folder of its own file; otherwise empty.
var relative_path := ""
## Its format knows no res:// paths.
var must_be_relative := false


## Sorted by file and line. Of several uses on one line, the first in [param uses] is kept.
static func one_for_each_line(uses: Array[_Use]) -> Array[_Use]:
	var by_place: Dictionary[String, _Use] = {}
	for use in uses:
		by_place.get_or_add("%s\n%09d" % [use.file, use.line], use)
	by_place.sort()
	return by_place.values()


## The first few places, for a message.
static func listed(uses: Array[_Use]) -> String:
	return Wording.listed(uses.map(func(use: _Use) -> String: return use.place()))


static func row_of(use: _Use) -> _Row:
	var row := _Row.new(use.file, use.kind, use.is_certain)
	if use.line > 0:
		row.line = use.line
	if use.reason:
		row.reason = use.reason
	return row


func _init(using_file: String, use_kind: _Kind, used: String, line_number := 0) -> void:
	file = using_file
	kind = use_kind
	target = used
	line = line_number


## Whether it surely names the one file or folder that [member target] does.
func is_path() -> bool:
	return is_certain and target.contains("://")


func place() -> String:
	return "%s:%d" % [file, line] if line > 0 else file


## The text by which it names [param path] from a file in [param folder]; empty if none can.
## [param quote] is the character before that text.
func spell(path: String, folder: String, quote: String) -> String:
	var written := _relative(path, folder) if must_be_relative else path
	for character in special:
		if written.count(character) > target.count(character):
			return ""
	if spelling == _Spelling.URI:
		return written.uri_encode().replace("%2F", "/")
	if spelling in [_Spelling.QUOTED, _Spelling.BUILT_IN] and quote in ["'", '"']:
		written = written.replace(quote, "\\" + quote)
	if spelling == _Spelling.BUILT_IN:
		written = written.replace("\\", "\\\\").replace('"', '\\"')
	return "" if spelling == _Spelling.FIXED else written


func _relative(path: String, folder: String) -> String:
	var above := folder if relative_path else "res://"
	var climb := ""
	while not path.begins_with(above.path_join("")):
		above = above.get_base_dir()
		climb += "../"
	return climb + path.trim_prefix(above.path_join(""))
