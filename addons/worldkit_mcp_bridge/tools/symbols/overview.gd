@tool
extends RefCounted
## One page of the map of a game: its settings, and its scenes and scripts, the most connected
## first.

const _ClassMember := preload("../../editor/scripts/class_member.gd")
const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const Facts := preload("../../editor/code/facts.gd")
const Folders := preload("../../editor/files/folders.gd")
const _GetOverview := preload("../../generated/tools/get_overview.gd")
const JsonText := preload("../../core/json_text.gd")
const _Outline := preload("../../editor/scripts/outline.gd")
const _Pace := preload("../../core/pace.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _ProjectView := preload("uses/project_view.gd")
const _Request := preload("../request.gd")
const _Role := preload("../../generated/types/enums.gd")._Role
const _SceneModel := preload("../../editor/code/scene_model.gd")
const _Sources := preload("../../editor/code/sources.gd")
const _Symbol := preload("uses/symbol.gd")
const Uids := preload("../../core/uids.gd")
const _Users := preload("../../editor/code/users.gd")

const ADDONS := "res://addons/"
const PAGE_BYTES := 11_500
## How long a list may be in the map of the project, of a folder, and of one file.
const LISTED: Array[int] = [12, 32, 150]

var _view: _ProjectView
var _sources: _Sources
var _cursors: _Cursors
var _request: _Request
var _pace: _Pace
var _depth := 0


func _init(view: _ProjectView, cursors: _Cursors, request: _Request) -> void:
	_view = view
	_sources = view.sources
	_cursors = cursors
	_request = request
	_pace = _Pace.new(request.next_frame, "the map", _Pace.LONG_SLICE_USEC)


func run(args: _GetOverview._Args) -> _GetOverview._Result:
	var state := _cursors.resume(args.cursor, "overview", _request) if args.has_cursor else {}
	var path := ProjectPaths.resolve_existing(args.path if args.has_path else "res://", _request)
	if _request.failed or not await _view.open(_request, _pace, "[connection "):
		return null
	if state.is_empty():
		var depth := 0 if path == "res://" else (1 if DirAccess.dir_exists_absolute(path) else 2)
		state = {"files": _ranked(path), "start": 0, "depth": depth}
	var files: Array = state.files
	_depth = state.depth
	if files.is_empty() and _depth == 2:
		var text := "%s is no scene or GDScript. godot_read_resource reads any file." % path
		_request.fail(Codes.INVALID_ARGUMENT, text)
		return null
	var result := _GetOverview._Result.new([], [], false)
	if _depth == 0 and not args.has_cursor:
		result.project = _project()
	var room := PAGE_BYTES - JsonText.byte_size(result.to_json())
	for index: int in range(state.start, files.size()):
		room -= await _add(str(files[index]), result, room if index > state.start else 1 << 30)
		if room < 0 and index > state.start:
			result.truncated = true
			result.cursor = _cursors.issue("overview", state.merged({"start": index}, true))
			break
	var counts := [result.scenes.size(), result.scripts.size(), files.size()]
	var rest := " Pass cursor for the less connected ones." if result.truncated else ""
	_request.say("%d scene(s) and %d script(s), of %d.%s" % (counts + [rest]))
	return result


# Adds the file's row if it fits, and returns its size.
func _add(path: String, result: _GetOverview._Result, room: int) -> int:
	var file := _sources.file_at(path)
	if file == null or not await _pace.pause_if_due():
		return 0
	if file.model != null:
		var scene := _scene(file.model)
		var scene_bytes := JsonText.byte_size(scene.to_json()) + 1
		if scene_bytes <= room:
			result.scenes.append(scene)
		return scene_bytes
	var script := await _script(_sources.of(path))
	var bytes := JsonText.byte_size(script.to_json()) + 1
	if bytes <= room:
		result.scripts.append(script)
	return bytes


func _ranked(scope: String) -> Array:
	var users := _Users.new(_sources)
	var links: Dictionary[String, int] = {}
	for path in _sources.all_files():
		var file := _sources.file_at(path)
		var is_scene := file.model != null and not file.model.entries.is_empty()
		var is_wanted := not path.begins_with(ADDONS) if scope == "res://" else true
		if is_wanted and (is_scene or _sources.of(path) != null) and path.begins_with("res://"):
			if scope == "res://" or ProjectPaths.is_within(path, scope):
				links[path] = users.direct(path).size() * 2
				links[path] += file.model.instanced.size() if is_scene else 0
	var starts := [_main_scene()] + _sources.autoloads.values()
	var ranked := []
	for path in links:
		ranked.append([path != starts[0], path not in starts, -links[path], path])
	ranked.sort()
	return ranked.map(func(row: Array) -> String: return row[-1])


func _project() -> _GetOverview._Project:
	var autoloads := PackedStringArray()
	for name in _sources.autoloads:
		autoloads.append("%s: %s" % [name, _sources.autoloads[name]])
	var layers := PackedStringArray()
	var groups := {}
	for info in ProjectSettings.get_property_list():
		var name: String = info.name
		if name.begins_with("layer_names/") and ProjectSettings.get_setting(name):
			var layer := [name.get_slice("/", 1), name.get_slice("_", name.count("_"))]
			layers.append("%s %s: %s" % (layer + [ProjectSettings.get_setting(name)]))
		elif name.begins_with("global_group/"):
			groups[name.trim_prefix("global_group/")] = true
	for start: String in [Facts.GROUP, Facts.MAKES + "group/"]:
		for name in _sources.names_of(start):
			if name != "*" and _sources.providers(start + name).any(_is_own):
				groups[name] = true
	var actions := Array(Facts.actions()).filter(_is_own_action)
	var addons := Array(Folders.names_in(ADDONS)).map(ADDONS.path_join)
	var most := LISTED[1] * 2
	return _GetOverview._Project.new(
		str(ProjectSettings.get_setting("application/config/name")),
		_main_scene(),
		_cut(autoloads, most),
		_cut(actions, most),
		_cut(layers, most),
		_cut(groups.keys(), most),
		_cut(addons.filter(ProjectPaths.is_allowed).filter(DirAccess.dir_exists_absolute), most),
	)


func _scene(model: _SceneModel) -> _GetOverview._Scene:
	var root := model.entries["."] if model.entries.has(".") else _SceneModel._Entry.new()
	var kind := root.instance if root.type.is_empty() else root.type
	var row := _GetOverview._Scene.new(model.path, kind, model.entries.size())
	var scripts := {}
	var nodes := []
	for entry: _SceneModel._Entry in model.entries.values():
		var script := entry.text_of("script")
		scripts[script] = true
		if _depth == 2 and not entry.is_override():
			var type := entry.type if entry.instance.is_empty() else entry.instance
			nodes.append("%s: %s%s" % [entry.path, type, ", " + script if script else ""])
	scripts.erase("")
	var instances := model.instanced.keys().filter(func(it: String) -> bool: return it != kind)
	if scripts:
		row.scripts = _cut(scripts.keys())
	if instances:
		row.instances = _cut(instances)
	if _depth > 0:
		row.used_by = _users(model.path)
		row.connected = _cut(model.connections.map(_connection_text))
	if nodes:
		row.nodes = _cut(nodes)
	return row


func _script(outline: _Outline) -> _GetOverview._Script:
	var row := _GetOverview._Script.new(outline.path, outline.base)
	if outline.global_name:
		row.class_name_ = outline.global_name
	var lists := {"exports": [], "variables": [], "methods": []}
	var signals: Array[_GetOverview._Signal] = []
	for member in outline.members:
		var is_export := "@export" in member.annotations
		var list: Array = lists["methods" if member.kind == "method" else "variables"]
		var is_inside := member.name.begins_with("_") or "@onready" in member.annotations
		if member.kind == "signal" and signals.size() < LISTED[_depth]:
			signals.append(await _signal(outline, member))
		elif _depth > 0 or (is_export or not is_inside) and member.kind in ["method", "property"]:
			list = lists.exports if is_export else list
			list.append(member.name if _depth == 0 else _short(member))
	if lists.exports:
		row.exports = _cut(lists.exports)
	if lists.variables:
		row.variables = _cut(lists.variables)
	if lists.methods:
		row.methods = _cut(lists.methods)
	if signals:
		row.signals = signals
	if _depth > 0:
		row.used_by = _users(outline.path)
	return row


func _signal(outline: _Outline, member: _ClassMember) -> _GetOverview._Signal:
	var symbol := _Symbol.new(_sources)
	symbol.take_member(symbol.members.instance_of(outline), member)
	var places := {_Role.EMITS: {}, _Role.CONNECTS: {}}
	for use in await _view.uses_of(symbol, _pace):
		if places.has(use.role):
			var file := use.hearer if use.hearer else use.path
			var place := "" if file == outline.path else (file.get_file() if _depth == 0 else file)
			place += (":" if place else "") + use.method if use.method else ""
			places[use.role][place + ("?" if use.doubt else "")] = true
	var emitters: Dictionary = places[_Role.EMITS]
	var hearers: Dictionary = places[_Role.CONNECTS]
	var name := member.name if _depth == 0 else member.call_form()
	return _GetOverview._Signal.new(name, _cut(emitters.keys()), _cut(hearers.keys()))


func _users(path: String) -> PackedStringArray:
	return _cut(_sources.index.users(path))


# The last item counts those that are left out.
func _cut(items: Variant, most := LISTED[_depth]) -> PackedStringArray:
	var all: PackedStringArray = type_convert(items, TYPE_PACKED_STRING_ARRAY)
	var more := PackedStringArray(["and %d more" % (all.size() - most)])
	return all if all.size() <= most + 1 else all.slice(0, most) + more


static func _short(member: _ClassMember) -> String:
	if member.kind == "method":
		return member.call_form() + (
			" -> " + member.type if member.type not in ["", "void"] else ""
		)
	var text := member.signature.trim_prefix(member.annotations).trim_prefix("var ")
	return text if text.length() <= 80 else text.left(79) + "…"


static func _connection_text(one: _SceneModel._Connection) -> String:
	return "%s:%s → %s:%s" % [one.from, one.signal_name, one.to, one.method]


static func _main_scene() -> String:
	return Uids.path_of(str(ProjectSettings.get_setting("application/run/main_scene")))


static func _is_own(path: String) -> bool:
	return not path.begins_with(ADDONS)


static func _is_own_action(name: String) -> bool:
	return ProjectSettings.property_get_revert("input/" + name) == null
