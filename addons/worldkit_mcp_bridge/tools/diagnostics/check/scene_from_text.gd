@tool
extends "../../../editor/scripts/diagnostics.gd"
## Picks what the checks need out of a .tscn or .tres. It may run on another thread.

const ResourceFormat := preload("../../../core/resource_format.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneText := preload("../../../core/text/scene_text.gd")
const _SceneValue := preload("../../../core/text/scene_value.gd")

var _model: _SceneModel
var _text: _SceneText


func _init(model: _SceneModel) -> void:
	_model = model


## Fills the model from its file.
func read() -> void:
	_text = _SceneText.read(_model.path)
	for section in _text.sections:
		match section.kind:
			"node":
				_read_node(section)
			"ext_resource":
				var lines: Array = _model.dependencies.get_or_add(section.file, [])
				lines.append(section.line)
			"sub_resource" when _text.source_of(section) != null:
				var source := _text.source_of(section)
				var code := source.text().replace("\r\n", "\n")
				var id := "%s::%s" % [_model.path, section.attribute("id")]
				var type := section.attribute("type")
				_model.built_ins[id] = {"type": type, "text": code, "line": source.line}
			"connection":
				var unset := {"signal": "", "from": ".", "to": ".", "method": ""}
				unset.line = section.line
				_model.connections.append(unset.merged(section.attributes, true))
		for value in section.properties:
			_check_ids(value)
	if _text.text.begins_with(char(0xFEFF)):
		_fault(1, "The file does not load." + _SceneText.MARK_COMPLAINT)
	if _text.broken_line > 0:
		_fault(_text.broken_line, "Godot cannot read the file from here on. Mend its syntax.")
	elif _model.entries.is_empty() and ResourceFormat.is_scene(_model.path):
		_fault(_text.text.count("\n") + 1, "The scene has no root node.")


func _read_node(section: _SceneText._Section) -> void:
	var entry := _model.add(section.node_path(), section.line)
	entry.type = section.attribute("type")
	if section.attributes.has("instance"):
		var instance := _text.attribute_value(section, "instance")
		entry.instance = _text.resource_path(instance)
		_check_ids(instance)
	elif section.attributes.has("instance_placeholder"):
		# Not loaded with this scene, so what it will hold is left open.
		entry.instance = "placeholder"
	if not entry.instance.is_empty():
		_model.instanced[entry.instance] = true
	for value in section.properties:
		var name := value.name
		if name == "script" or name == "shape":
			entry.values[name] = _text.resource_path(value)
		elif name == "unique_name_in_owner" and value.written == "true":
			_model.unique_names["%" + entry.path.get_file()] = entry.path
		elif name == "libraries" or name.begins_with("libraries/"):
			_read_animations(entry, value)
		elif value.written.contains("NodePath("):
			for path in value.node_paths():
				entry.node_paths.append({"property": name, "path": path.text(), "line": value.line})
				if name == "root_node":
					entry.values[name] = path.text()


func _read_animations(entry: _SceneModel._Entry, value: _SceneValue) -> void:
	for id in value.resource_ids():
		var section := _text.declaration_of(id)
		if section == null:
			continue
		if section.kind == "ext_resource":
			entry.animation_files.append(section.file)
		elif section.attribute("type") == "Animation":
			_read_tracks(entry, section)
		elif section.property("_data") not in [null, value]:
			_read_animations(entry, section.property("_data"))


func _read_tracks(entry: _SceneModel._Entry, animation: _SceneText._Section) -> void:
	var texts := {"resource_name": animation.attribute("id")}
	for value in animation.properties:
		texts[value.name] = value.text()
	for value in animation.properties:
		var track := value.name.get_base_dir()
		if value.name.match("tracks/*/path") and texts.get(track + "/enabled") != "false":
			for path in value.node_paths():
				var found := {"animation": texts.resource_name, "path": path.text()}
				found.is_property = texts.get(track + "/type") in ["value", "bezier"]
				entry.tracks.append(found.merged({"line": value.line}))


func _check_ids(value: _SceneValue) -> void:
	for id in value.resource_ids():
		if _text.declaration_of(id) == null:
			_fault(value.line, "%s(%s) is not declared above this line." % [id.name, id.written])


func _fault(line: int, message: String) -> void:
	_model.faults.append(error(_Kind.SCENE, _model.path, line, message))
