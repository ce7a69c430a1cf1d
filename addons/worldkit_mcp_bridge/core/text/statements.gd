@tool
extends RefCounted
## Steps through the headings and properties of a .tscn or .tres. Loading it would run tool scripts,
## fail on the first missing file and tell no lines. It may run on another thread.

const Uids := preload("../uids.gd")

const STRING := r'"(?:[^"\\]++|\\[\s\S])*+"'
const DEFINE := (
	r'(?(DEFINE)(?<group>[(\[{](?:[^"()\[\]{}]++|' + STRING + r"|(?&group))*+[)\]}]))"
)
const KEY := "(?<key>" + STRING + r'|[^\s=\[";<>]++(?:[ \t]+[^\s=]++)*+)'
const VALUE := r'(?<value>(?:[^\n"()\[\]{}]++|' + STRING + "|(?&group))++)"

static var _statement := RegEx.create_from_string(
	DEFINE + r"\G(?:\s++|;.*)*+\K(?:(?=\[)(?&group)|%s\s*=\s*%s|\z)" % [KEY, VALUE]
)
static var _attribute := RegEx.create_from_string(
	DEFINE + r'(?<key>\w+)\s*=\s*(?<value>(?:[^\s"()\[\]{}]++|' + STRING + "|(?&group))++)"
)
static var _reference := _outside_strings(r'(?<kind>Ext|Sub)Resource\(\s*"?(?<id>[^")]*?)"?\s*\)')
static var _node_path := _outside_strings(r"NodePath\(\s*(?<path>%s)" % STRING)
static var _blank := RegEx.create_from_string(r"\G\s*")

## Where the statement starts.
var line := 1
## Such as "node", with its attributes in [member fields]; empty for a property.
var heading := ""
var fields: Dictionary[String, String] = {}
## Of a property. The value is as it stands in the text.
var key := ""
var value := ""
## Reading ended at something that Godot cannot read either.
var is_broken := false
## Id → path, for the external resources so far.
var files: Dictionary[String, String] = {}

var _path: String
var _text: String
var _start := 0
var _end := 0


static func unquoted(literal: String) -> String:
	if not literal.ends_with('"'):
		return literal
	var pieces := literal.trim_prefix("&").substr(1).left(-1).split("\\\\")
	for index in pieces.size():
		pieces[index] = pieces[index].c_unescape()
	return "\\".join(pieces)


## The resources that a value names. Each has the groups `kind`, "Ext" or "Sub", and `id`.
static func resources_in(text: String) -> Array[RegExMatch]:
	return _reference.search_all(text)


static func node_paths_in(text: String) -> PackedStringArray:
	var paths := PackedStringArray()
	if text.contains("NodePath("):
		for found in _node_path.search_all(text):
			paths.append(unquoted(found.get_string("path")))
	return paths


static func _outside_strings(pattern: String) -> RegEx:
	return RegEx.create_from_string("%s(*SKIP)(*FAIL)|%s" % [STRING, pattern])


func _init(path: String) -> void:
	_path = path
	_text = FileAccess.get_file_as_string(path).replace("\r\n", "\n")


## Moves on to the next statement; false if there is none.
func next() -> bool:
	if _end >= _text.length():
		return false
	var found := _statement.search(_text, _end)
	var start := found.get_start() if found else _blank.search(_text, _end).get_end()
	line += _text.substr(_start, start - _start).count("\n")
	var statement := found.get_string() if found else ""
	is_broken = found == null or (_end == 0 and not statement.begins_with("[gd_"))
	if is_broken or statement.is_empty():
		return false
	_start = start
	_end = found.get_end()
	if statement.begins_with("["):
		_read_heading(statement)
	else:
		heading = ""
		key = unquoted(found.get_string("key"))
		value = found.get_string("value").strip_edges()
	return true


## The path of the first resource that a value names, or nothing.
func resource_path(text: String) -> String:
	var found := _reference.search(text)
	if found == null:
		return ""
	var id := found.get_string("id")
	return files.get(id, id) if found.get_string("kind") == "Ext" else _path + "::" + id


func _read_heading(statement: String) -> void:
	heading = statement.get_slice(" ", 0).trim_prefix("[")
	fields = {}
	for field in _attribute.search_all(statement):
		fields[field.get_string("key")] = unquoted(field.get_string("value"))
	if heading != "ext_resource":
		return
	var path: String = fields.get("path", "")
	if path.is_relative_path():
		path = _path.get_base_dir().path_join(path).simplify_path()
	# Like the loader, go by the uid where that is known.
	var by_uid := Uids.path_or(str(fields.get("uid", "")), path)
	files[str(fields.get("id", ""))] = by_uid if FileAccess.file_exists(by_uid) else path
