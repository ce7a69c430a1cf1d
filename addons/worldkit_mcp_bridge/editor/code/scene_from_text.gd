@tool
extends "../scripts/diagnostics.gd"
## Fills a model from a .tscn or .tres. It may run on another thread.

const Conversions := preload("../../core/conversions.gd")
const GitMarks := preload("../../core/text/git_marks.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _SceneValue := preload("../../core/text/scene_value.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const _Entry := _SceneModel._Entry
const KEPT_LENGTH := 200

static var _named_resource := RegEx.create_from_string(
	r'(%s)\s*:\s*(?=(?:Ext|Sub)Resource)' % _SceneValue.STRING
)
static var _frames_name := RegEx.create_from_string(r'"name"\s*:\s*&?(%s)' % _SceneValue.STRING)

var _model: _SceneModel
var _text: _SceneText


func _init(model: _SceneModel, text: _SceneText) -> void:
	_model = model
	_text = text


func read() -> void:
	for section in _text.sections:
		match section.kind:
			"node":
				_read_node(section)
			"ext_resource":
				var dependency := _model.add_dependency(section.file)
				dependency.written = _text.written_path(section)
				dependency.uid = section.attribute("uid")
				dependency.type = section.attribute("type")
				dependency.line = section.line
			"sub_resource", "resource":
				_read_resource(section)
			"connection":
				_read_connection(section)
	var conflict_line := GitMarks.conflict_line(_text.text)
	if _text.text.begins_with(char(0xFEFF)):
		_fault(1, "The file does not load." + _SceneText.MARK_COMPLAINT)
	if _text.text.begins_with(GitMarks.LFS_START):
		_fault(1, GitMarks.LFS_ADVICE)
	elif conflict_line > 0:
		_fault(conflict_line, GitMarks.CONFLICT_ADVICE)
	elif _text.broken_line > 0:
		_fault(_text.broken_line, "Godot cannot read the file from here on. Fix its syntax.")
	elif _model.entries.is_empty() and ResourceFormat.is_scene(_model.path):
		_fault(_text.text.count("\n") + 1, "The scene has no root node.")


func _read_node(section: _SceneText._Section) -> void:
	var entry := _model.add(section.node_path(), section.line)
	entry.type = section.attribute("type")
	if entry.path == ".":
		_model.root_name = section.attribute("name")
	if section.attributes.has("instance"):
		var instance := _text.attribute_value(section, "instance")
		entry.instance = _text.resource_path(instance)
		_check_ids(instance)
	elif section.attributes.has("instance_placeholder"):
		# Not loaded with this scene, so what it will hold is left open.
		entry.instance = "placeholder"
	if not entry.instance.is_empty():
		_model.instanced[entry.instance] = true
	entry.groups = _strings_in(section.attribute("groups"))
	entry.linked = _strings_in(section.attribute("node_paths"))
	for value in section.properties:
		_add_value(entry, value)
		if value.name == "unique_name_in_owner" and value.written == "true":
			_model.unique_names["%" + entry.path.get_file()] = entry.path
		elif value.name == "libraries":
			var libraries := _named_resources(value)
			for name in libraries:
				entry.values["libraries/" + name] = _SceneModel._Value.new()
				entry.values["libraries/" + name].text = libraries[name]
		for path in value.node_paths():
			var held := {"property": value.name, "path": path.text(), "line": value.line}
			entry.node_paths.append(held)


func _read_resource(section: _SceneText._Section) -> void:
	var is_main := section.kind == "resource"
	var id := _model.path if is_main else "%s::%s" % [_model.path, section.attribute("id")]
	var type := (_text.sections[0] if is_main else section).attribute("type")
	var entry := _model.add_resource(id, type, section.line)
	var source := _text.source_of(section)
	if source != null:
		var code := source.text().replace("\r\n", "\n")
		_model.built_ins[id] = {"type": type, "text": code, "line": source.line}
	for value in section.properties:
		_add_value(entry, value)
		var name := value.name
		if type == "AnimationLibrary" and name == "_data":
			entry.parts = _named_resources(value)
		elif type == "SpriteFrames" and name == "animations":
			for found in _frames_name.search_all(value.written):
				entry.parts[_SceneValue.unquoted(found.get_string(1))] = ""
		elif type.begins_with("AnimationNode"):
			if name.match("states/*/node") or name.match("nodes/*/node"):
				entry.parts[name.get_slice("/", 1)] = entry.text_of(name)
			elif name in ["transitions", "node_connections"]:
				var ids := value.resource_ids().map(func(it: _SceneValue) -> int: return it.start)
				for string in value.strings():
					if not ids.has(string.start):
						entry.joined.append(string.text())
	if type in ["Animation", "SceneReplicationConfig"]:
		_read_tracks(entry, section)


func _read_tracks(entry: _Entry, animation: _SceneText._Section) -> void:
	var tracks: Dictionary[String, _SceneModel._Track] = {}
	for value in animation.properties:
		var start := value.name.get_base_dir()
		if value.name.match("tracks/*/path") or value.name.match("properties/*/path"):
			var track := _SceneModel._Track.new()
			track.path = entry.text_of(value.name)
			track.line = value.line
			track.type = entry.text_of(start + "/type")
			track.is_enabled = entry.text_of(start + "/enabled") != "false"
			entry.tracks.append(track)
			tracks[start] = track
		elif value.name.match("tracks/*/keys") and tracks.has(start):
			var track := tracks[start]
			if track.type in ["method", "animation"] or track.path.ends_with(":animation"):
				_read_keys(track, value)


# The keys are written as GDScript would write them.
static func _read_keys(track: _SceneModel._Track, value: _SceneValue) -> void:
	var tokens := _ScriptTokens.new(value.written)
	for index in tokens.find('"clips"') + tokens.find('"values"'):
		var open := index + (2 if tokens.text(index + 2) == "[" else 3)
		for item in tokens.items(open) if tokens.depth(index) == 1 else PackedInt32Array():
			var name := item
			var count := 0
			for field in tokens.items(item) if tokens.text(item) == "{" else PackedInt32Array():
				if tokens.text(field) == '"method"':
					name = field + 2
				elif tokens.text(field) == '"args"':
					count = tokens.items(field + 2).size()
			if tokens.kind(name) == _ScriptTokens._Kind.STRING:
				var line := value.line + tokens.line(name) - 1
				track.keys.append({"name": tokens.value(name), "count": count, "line": line})


func _read_connection(section: _SceneText._Section) -> void:
	var connection := _SceneModel._Connection.new()
	connection.signal_name = section.attribute("signal")
	connection.from = section.attribute("from", ".")
	connection.to = section.attribute("to", ".")
	connection.method = section.attribute("method")
	connection.line = section.line
	connection.dropped = section.attribute("unbinds").to_int()
	if section.attributes.has("binds"):
		connection.added = _ScriptTokens.new(section.attribute("binds")).items(0).size()
	if section.attribute("flags").to_int() & CONNECT_APPEND_SOURCE_OBJECT:
		connection.added += 1
	_model.connections.append(connection)


func _add_value(entry: _Entry, written: _SceneValue) -> void:
	var value := _SceneModel._Value.new()
	value.line = written.line
	value.type = _type_of(written.written) as Variant.Type
	value.text = written.written.left(KEPT_LENGTH)
	if value.type == TYPE_OBJECT:
		value.text = _text.resource_path(written)
	elif value.type == TYPE_NODE_PATH:
		value.text = "".join(_strings_in(written.written))
	elif value.type in [TYPE_STRING, TYPE_STRING_NAME]:
		value.text = written.text().left(KEPT_LENGTH)
	elif value.text == "null":
		value.text = ""
	entry.values[written.name] = value
	_check_ids(written)


static func _type_of(written: String) -> int:
	match written[0]:
		'"':
			return TYPE_STRING
		"&":
			return TYPE_STRING_NAME
		"[":
			return TYPE_ARRAY
		"{":
			return TYPE_DICTIONARY
	var word := written.left(32).get_slice("(", 0).get_slice("[", 0)
	if word in ["true", "false"]:
		return TYPE_BOOL
	if word.is_valid_float():
		return TYPE_INT if word.is_valid_int() else TYPE_FLOAT
	return TYPE_OBJECT if word in ["ExtResource", "SubResource"] else Conversions.type_named(word)


# Of a dictionary: each key whose value is a resource → its path.
func _named_resources(value: _SceneValue) -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	var names := _named_resource.search_all(value.written)
	var ids := value.resource_ids()
	for index in mini(names.size(), ids.size()):
		found[_SceneValue.unquoted(names[index].get_string(1))] = _text.path_of_id(ids[index])
	return found


static func _strings_in(written: String) -> PackedStringArray:
	var found := PackedStringArray()
	for string: _SceneValue in _SceneValue.whole(written).strings() if written else []:
		found.append(string.text())
	return found


func _check_ids(value: _SceneValue) -> void:
	for id in value.resource_ids():
		if _text.declaration_of(id) == null:
			_fault(value.line, "%s(%s) is not declared above this line." % [id.name, id.written])


func _fault(line: int, message: String) -> void:
	_model.faults.append(error(_Kind.SCENE, _model.path, line, message))
