@tool
extends RefCounted
## A list of path uses for a reply: each once, and no more than fit.

const Limits := preload("../../generated/limits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Page := preload("../../core/page.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Row := preload("../../generated/types/path_use.gd")
const SceneValue := preload("../../core/text/scene_value.gd")
const _ValueUse := preload("../node_paths/value_use.gd")

const BYTES := 4000
const NAMED_IN_WARNING := 5

var rows: Array[_Row] = []
## Where all of them are, including those that did not fit.
var places := PackedStringArray()
## Those of them that follow a move when the scene is saved.
var following := PackedStringArray()

var _root: Node
var _page := _Page.new(Limits.LISTED_REFERENCES, BYTES).into(rows)
var _is_full := false
var _seen := {}


func _init(root: Node) -> void:
	_root = root


## Adds where [param use] is to [param row], and lists that. [param user] is a node that has it.
func add(row: _Row, use: _PathUse, user: Node) -> void:
	var value := use as _ValueUse
	var key := [use.file, use.line, use.path] if value == null else [value]
	if _seen.has(key):
		return
	_seen[key] = true
	if not use.file.is_empty() and (value == null or use.file != _root.scene_file_path):
		row.file = use.file
	var line := use.line
	if value != null and (not _is_full or places.size() < NAMED_IN_WARNING):
		row.node_path = NodeLookup.path_of(_root, user)
		row.property = value.property_of(user)
		line = _line_in(row.file, use.path)
	if line > 0:
		row.line = line
	add_row(row, use.follows_save)


func add_row(row: _Row, follows_save := false) -> void:
	_is_full = _is_full or not _page.add(row)
	if row.has_line:
		places.append("%s:%d" % [row.file if row.has_file else "built-in script", row.line])
	elif row.has_node_path:
		places.append("%s of %s" % [row.property + row.signal_, row.node_path])
	else:
		places.append(row.file)
	if follows_save:
		following.append(places[-1])


static func _line_in(file: String, path: String) -> int:
	if ResourceFormat.is_text(file):
		for found in SceneValue.whole(FileAccess.get_file_as_string(file)).node_paths():
			if found.text() == path:
				return found.line
	return 0
