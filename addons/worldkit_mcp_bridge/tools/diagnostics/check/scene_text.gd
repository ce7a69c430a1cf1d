@tool
extends RefCounted
## Reads a .tscn or .tres into a model. It changes nothing else, so it may run on another thread.

const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind
const ResourceFormat := preload("../../../core/resource_format.gd")
const _SceneModel := preload("scene_model.gd")
const _Statements := preload("../../../core/text/statements.gd")

static var _track_key := RegEx.create_from_string(r"^(tracks/\d+/)path$")

var _model: _SceneModel
var _text: _Statements
## Id → `type`, and the `values` and `lines` of its properties by name.
var _embedded: Dictionary[String, Dictionary] = {}
var _entry: _SceneModel._Entry
var _resource := {}


## Fills [param model] from its file.
static func read(model: _SceneModel) -> void:
	var reader := new()
	reader._model = model
	reader._text = _Statements.new(model.path)
	reader._read()


func _read() -> void:
	while _text.next():
		if _text.heading.is_empty():
			_read_property(_text.key, _text.value)
		else:
			_read_heading(_text.fields)
	if _text.is_broken:
		_fault("Godot cannot read the file from here on. Mend its syntax.")
	elif _model.entries.is_empty() and ResourceFormat.is_scene(_model.path):
		_fault("The scene has no root node.")


func _read_heading(fields: Dictionary[String, String]) -> void:
	_entry = null
	_resource = {}
	match _text.heading:
		"ext_resource":
			var path := _text.files[str(fields.get("id", ""))]
			_model.dependencies.append({"path": path, "line": _text.line})
		"sub_resource":
			_resource = {"id": fields.get("id", ""), "type": fields.get("type", "")}
			_resource.merge({"values": {}, "lines": {}})
			_embedded[str(_resource.id)] = _resource
		"node":
			_read_node(fields)
		"connection":
			var unset := {"signal": "", "from": ".", "to": ".", "method": "", "line": _text.line}
			_model.connections.append(unset.merged(fields, true))


func _read_node(fields: Dictionary[String, String]) -> void:
	var path := "."
	if fields.has("parent"):
		path = _SceneModel.join(fields.parent.trim_prefix("./"), str(fields.get("name", "")))
	_entry = _model.add(path, _text.line)
	_entry.type = fields.get("type", "")
	if fields.has("instance_placeholder"):
		# Not loaded with this scene, so what it will hold is left open.
		_entry.instance = "placeholder"
	if fields.has("instance"):
		_check_references(fields.instance)
		_entry.instance = _text.resource_path(fields.instance)
	if not _entry.instance.is_empty():
		_model.instanced[_entry.instance] = true


func _read_property(key: String, value: String) -> void:
	if value.contains("Resource("):
		_check_references(value)
	if _entry != null:
		_read_node_property(key, value)
	elif _resource.get("type") in ["Animation", "AnimationLibrary"]:
		_resource.values[key] = value
		_resource.lines[key] = _text.line
	elif [_resource.get("type"), key] in [["GDScript", "script/source"], ["Shader", "code"]]:
		var source := _Statements.unquoted(value)
		var built_in := {"type": _resource.type, "text": source, "line": _text.line}
		_model.built_ins["%s::%s" % [_model.path, _resource.id]] = built_in


func _read_node_property(key: String, value: String) -> void:
	if key == "script" or key == "shape":
		_entry.values[key] = _text.resource_path(value)
	elif key == "unique_name_in_owner" and value == "true":
		_model.unique_names["%" + _entry.path.get_file()] = _entry.path
	elif key == "libraries" or key.begins_with("libraries/"):
		_read_animations(value)
	else:
		for path in _Statements.node_paths_in(value):
			_entry.node_paths.append({"property": key, "path": path, "line": _text.line})
			if key == "root_node":
				_entry.values[key] = path


func _read_animations(value: String) -> void:
	for found in _Statements.resources_in(value):
		var id := found.get_string("id")
		if found.get_string("kind") == "Ext":
			_entry.animation_files.append(str(_text.files.get(id, "")))
		elif _embedded.has(id) and _embedded[id].type == "Animation":
			_read_tracks(_embedded[id])
		elif _embedded.has(id) and not _embedded[id].has("is_open"):
			var values: Dictionary = _embedded[id].values
			_embedded[id].is_open = true
			_read_animations(str(values.get("_data", "")))
			_embedded[id].erase("is_open")


func _read_tracks(animation: Dictionary) -> void:
	var values: Dictionary = animation.values
	var name := _Statements.unquoted(str(values.get("resource_name", animation.id)))
	for key: String in values:
		var track := _track_key.search(key)
		var paths := _Statements.node_paths_in("" if track == null else str(values[key]))
		if paths and values.get(track.get_string(1) + "enabled") != "false":
			var found := {"animation": name, "path": paths[0]}
			found.is_property = values.get(track.get_string(1) + "type") in ['"value"', '"bezier"']
			_entry.tracks.append(found.merged({"line": animation.lines[key]}))


func _check_references(value: String) -> void:
	for found in _Statements.resources_in(value):
		var id := found.get_string("id")
		if not (_text.files.has(id) if found.get_string("kind") == "Ext" else _embedded.has(id)):
			_fault("%s is not declared above this line." % found.get_string())


func _fault(message: String) -> void:
	_model.faults.append(Diagnostics.error(_Kind.SCENE, _model.path, _text.line, message))
