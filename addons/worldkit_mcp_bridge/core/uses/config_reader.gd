@tool
extends "reader.gd"
## The uses in the files that Godot writes its values to as text: scenes, resources, settings and
## import options. JSON has the same strings.

const CReader := preload("c_reader.gd")
const _Reader := preload("reader.gd")
const _SceneText := preload("../text/scene_text.gd")
const _SceneValue := preload("../text/scene_value.gd")
const ScriptReader := preload("script_reader.gd")

const SETTINGS: Array[String] = ["project.godot", "override.cfg", "export_presets.cfg"]
const _NO_STRING := "(?m)(?:;.*|%s)(*SKIP)(*FAIL)|" % _SceneValue.STRING

static var _escape := RegEx.create_from_string(r"\\u[[:xdigit:]]{4}|\\.")
static var _unquoted := RegEx.create_from_string(_NO_STRING + "(%s)|%s" % [_CELL, _WORD])
static var _plugin_script := RegEx.create_from_string(r'(?m)^\s*script\s*=\s*"([^"]+)"')
## In a .gdextension file. What follows a colon is a folder of the exported game.
static var _library := RegEx.create_from_string(
	r'(?m);.*(*SKIP)(*FAIL)|[={,]\s*"([^":\n]*(?:/|\.[A-Za-z])[^":\n]*)"'
)
static var _export_filter := RegEx.create_from_string(
	r'(?m)(?:^(?:in|ex)clude_filter\s*=\s*"|\G(?!\A),) *+([^",]*)'
)

## The offsets of the opening quotes of the strings that were read in some special way.
var _done: Dictionary[int, bool] = {}


func _find_uses() -> void:
	var extension := file.get_extension().to_lower()
	if extension in ["tscn", "tres", "escn"]:
		_read_declarations()
	elif file.get_file() in SETTINGS:
		_plain_kind = _Kind.SETTING
		_read_export_filters()
	elif extension == "gdextension" or file.get_file() == "plugin.cfg":
		_read_relative_paths(_plugin_script if extension == "cfg" else _library)
	# Above its options, an import file names only the asset and what is made of it.
	var first := text.find("[params]") if extension == "import" else 0
	_plain_kind = _Kind.IMPORT if extension == "import" else _plain_kind
	# These are found even in a scene that cannot be read, such as one with a merge conflict.
	var whole := _SceneValue.whole(text if first >= 0 else "")
	for value in whole.strings() if text.contains(r":\/\/") else whole.strings_with_paths():
		if value.start >= first and not _done.has(value.start):
			_add_value(value, "")
	if extension == "cfg":
		_add_inner_paths(0, text, _unquoted)
	if extension in ["tscn", "tres", "json"]:
		_add_quoted_names(0, text)
	if text.contains("root/"):
		_add_root_nodes(0, text)
	if extension == "json" and text.contains('"steps"') and text.contains('"version"'):
		_read_playtest()


func _read_playtest() -> void:
	var json := JSON.new()
	var plan: Dictionary = json.data if json.parse(text) == OK and json.data is Dictionary else {}
	if plan.get("version") is not float or plan.get("steps") is not Array:
		return
	played_scene = str(plan.get("scene_path", ""))
	_add_played_nodes(_ScriptTokens.new(text), true)


# Reading the nodes as sections too would take ten times as long as finding their strings.
func _read_declarations() -> void:
	var end := text.find("\n[", maxi(text.rfind("[ext_resource"), 0))
	var has_code := text.contains("script/source") or text.contains("#include")
	var scene := _SceneText.new(text if end < 0 or has_code else text.left(end), file, true)
	if not scene.sections.is_empty():
		# The header has the file's own uid.
		for value in _SceneValue.whole(text.left(scene.sections[0].end)).strings_with_paths():
			_done[value.start] = true
	for section in scene.sections:
		var source := scene.source_of(section)
		if source != null:
			_read_built_in(source)
		elif section.kind == "ext_resource":
			_read_external(scene, section)


func _read_external(scene: _SceneText, section: _SceneText._Section) -> void:
	for name: String in ["uid", "path"]:
		var meant := section.attribute(name)
		var at := text.find(' %s="%s"' % [name, meant], section.start) if meant else -1
		var use: _Use = null
		if at >= 0 and at < section.end:
			at += name.length() + 2
			_done[at] = true
			use = _add_string(at + 1, meant, meant, file.get_base_dir())
		elif meant:
			use = _add_value(scene.attribute_value(section, name), file.get_base_dir())
		if use != null:
			use.kind = _Kind.RESOURCE


func _read_built_in(source: _SceneValue) -> void:
	_done[source.start] = true
	var code: _Reader = CReader.new(file, source.text())
	if source.name == "script/source":
		code = ScriptReader.new(file, source.text())
	code.read()
	# For each character that the scene's escapes add, the offset in the code where they do.
	var added := PackedInt32Array()
	for escape in _escape.search_all(source.written, 1):
		var at := escape.get_start() - 1 - added.size()
		var written := escape.get_string()
		for extra in written.length() - _SceneValue.unquoted('"%s"' % written).length():
			added.append(at)
	for use in code.uses:
		use.start += source.start + 1 + added.bsearch(use.start)
		use.end += source.start + 1 + added.bsearch(use.end)
		use.spelling = _Spelling.BUILT_IN if use.spelling == _Spelling.QUOTED else use.spelling
	uses.append_array(code.uses)
	for name in code.names:
		names.get_or_add(name, source.line + code.names[name] - 1)


func _read_relative_paths(pattern: RegEx) -> void:
	for found in pattern.search_all(text):
		var path := found.get_string(1)
		if path.is_relative_path():
			var use := _add_relative_path(found.get_start(1), path, path, file.get_base_dir())
			use.must_be_relative = true


# Each is a list of paths from the project's root, which may have stars in them.
func _read_export_filters() -> void:
	for found in _export_filter.search_all(text):
		_done[found.get_start(1) - 1] = true
		var filter := found.get_string(1).strip_edges()
		if filter and not filter.begins_with("*"):
			var use := _add_string(found.get_start(1), filter, filter, "res://")
			if use != null:
				use.must_be_relative = not use.relative_path.is_empty()
				use.relative_path = ""
				use.special = ","
				if use.target.contains("*"):
					_add_guess(use.start, use.target)


func _add_value(value: _SceneValue, folder: String) -> _Use:
	_done[value.start] = true
	var meant := value.text().replace("\\/", "/")
	return _add_string(value.start + 1, value.written.substr(1).left(-1), meant, folder)
