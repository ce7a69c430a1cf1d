@tool
extends RefCounted
## The node paths in a .tscn file, with their lines, which a loaded scene no longer has.

const _Statements := preload("../../core/text/statements.gd")

## Node path → the scene that the node is an instance of. "." has the scene that it inherits.
var instances: Dictionary[String, String] = {}
## Node path → the file of its script.
var scripts: Dictionary[String, String] = {}
## Each has `line`, and `path` from the scene's root.
var mentions: Array[Dictionary] = []

var _text: _Statements
## The node whose properties are being read; empty inside a resource.
var _node := ""
var _in_resources: Array[Dictionary] = []
var _animation_roots := {".": true}


## [param path] as seen from the scene's root, where it is given from the node at [param start].
static func from_root(start: String, path: String) -> String:
	var names := path.get_slice(":", 0)
	return names if names.begins_with("%") else start.path_join(names).simplify_path()


## With [param only_root], reading stops after the root node's heading.
func _init(file: String, only_root := false) -> void:
	_text = _Statements.new(file)
	while not (only_root and _node == ".") and _text.next():
		if _text.heading.is_empty():
			_read_property(_text.key, _text.value, _text.line)
		else:
			_read_heading(_text.heading, _text.fields, _text.line)
	for mention in _in_resources:
		for start: String in _animation_roots:
			_mention(start, str(mention.text), mention.line)


func _read_property(key: String, value: String, line: int) -> void:
	if key == "script" and not _node.is_empty() and value.begins_with("ExtResource"):
		scripts[_node] = _text.resource_path(value)
	for path in _Statements.node_paths_in(value):
		if _node.is_empty():
			_in_resources.append({"line": line, "text": path})
		else:
			_mention(_node, path, line)


func _read_heading(kind: String, fields: Dictionary[String, String], line: int) -> void:
	if kind == "node" and fields.has("name"):
		_read_node(fields, line)
	elif kind in ["connection", "editable"]:
		for key: String in ["from", "to", "path"]:
			if fields.has(key):
				_mention(".", fields[key], line)


func _read_node(fields: Dictionary[String, String], line: int) -> void:
	_node = "."
	if fields.has("parent"):
		_node = from_root(fields.parent, fields.name)
		var is_override := not fields.has("type") and not fields.has("instance")
		_mention(".", _node if is_override else fields.parent, line)
		if fields.get("type") == "AnimationPlayer":
			_animation_roots[fields.parent] = true
	if fields.has("instance"):
		instances[_node] = _text.resource_path(fields.instance)


func _mention(start: String, text: String, line: Variant) -> void:
	if text != "." and not text.begins_with("/"):
		mentions.append({"line": line, "path": from_root(start, text)})
