@tool
extends "../../../editor/scripts/diagnostics.gd"
## The faults of one entry or connection of a scene. The scene is seen either alone, or inside
## another that instances it.

const _NodePathLiterals := preload("../../../editor/node_paths/node_path_literals.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const PropertyList := preload("../../../shared/values/property_list.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneView := preload("scene_view.gd")

const _Literal := _NodePathLiterals._Literal
const SHAPES: Array[String] = ["CollisionShape", "CollisionPolygon"]

var _view: _SceneView
var _root: String
var _file: String
var _outlines: _Outlines
var _script_paths: Dictionary[_Outline, Array] = {}


## The scene in [param file] has its root at [param root] of [param view].
func _init(view: _SceneView, root: String, file: String, outlines: _Outlines) -> void:
	_view = view
	_root = root
	_file = file
	_outlines = outlines


## [param subject] is one of the scene's entries or connections.
func check(subject: Variant) -> Array[_Diagnostic]:
	if subject is Dictionary:
		var connection: Dictionary = subject
		return _check_connection(connection)
	var entry: _SceneModel._Entry = subject
	var found: Array[_Diagnostic] = []
	var node := _SceneView.join(_root, entry.path)
	_check_parent_and_type(entry, found)
	_check_node_paths(entry, node, found)
	if not entry.tracks.is_empty():
		_check_tracks(entry, node, found)
	if entry.instance.is_empty():
		_check_shapes(entry, node, found)
	if entry.values.has("script"):
		_check_script(entry, node, found)
	return found


func _check_connection(connection: Dictionary) -> Array[_Diagnostic]:
	var line: int = connection.line
	var label := 'The signal "%s" of %s' % [connection["signal"], _named(str(connection.from))]
	var sender := _view.follow(_root, str(connection.from))
	var receiver := _view.follow(_root, str(connection.to))
	var to := _named(str(connection.to))
	if _SceneView.MISSING in [sender, receiver]:
		var text := "%s is connected to %s, but one of the two does not exist." % [label, to]
		return [warning(_Kind.CONNECTION, _file, line, text)]
	if _lacks(sender, "signal", str(connection["signal"])):
		return [error(_Kind.CONNECTION, _file, line, "%s does not exist." % label)]
	if _lacks(receiver, "method", str(connection.method)):
		var text := "%s is connected to %s(), which %s does not have."
		var fault := error(_Kind.CONNECTION, _file, line, text % [label, connection.method, to])
		fault.set_meta(CAUSE, _view.value_of(receiver, "script"))
		return [fault]
	return []


func _check_parent_and_type(entry: _SceneModel._Entry, found: Array[_Diagnostic]) -> void:
	var needed := entry.path if entry.is_override() else _SceneView.parent_path(entry.path)
	var is_own := not entry.is_override() and _SceneView.join(_root, needed) in _view.model.entries
	if not is_own and _view.follow(_root, needed) == _SceneView.MISSING:
		var text := "The entry for %s needs %s, which does not exist." % [entry.path, needed]
		found.append(warning(_Kind.SCENE, _file, entry.line, text))
	if not entry.type.is_empty() and not ClassDB.class_exists(entry.type):
		var text := "The type %s of %s is no engine class." % [entry.type, _named(entry.path)]
		found.append(warning(_Kind.SCENE, _file, entry.line, text))


func _check_node_paths(entry: _SceneModel._Entry, node: String, found: Array[_Diagnostic]) -> void:
	for held in entry.node_paths:
		var path: String = held.path
		var property: String = held.property
		# A path to a property, or in metadata, may be meant from any node.
		if ":" in path or property.begins_with("metadata/") or property == "root_motion_track":
			continue
		if _view.follow(node, path) == _SceneView.MISSING:
			var line: int = held.line
			var text := '%s of %s is "%s", which leads to no node.'
			text %= [property, _named(entry.path), path]
			found.append(warning(_Kind.NODE_PATH, _file, line, text))


func _check_tracks(entry: _SceneModel._Entry, node: String, found: Array[_Diagnostic]) -> void:
	var root_path := _view.value_of(node, "root_node", "..")
	var base := root_path if root_path == _SceneView.UNKNOWN else _view.follow(node, root_path)
	var lacks: Dictionary[String, String] = {}
	for track: Dictionary in [] if base.begins_with(":") else entry.tracks:
		var path: String = track.path
		if not lacks.has(path):
			var target := _view.follow(base, path)
			var property := path.get_slice(":", 1) if track.is_property and ":" in path else ""
			lacks[path] = "node" if target == _SceneView.MISSING else ""
			# Properties with a slash come and go with the node's state.
			if property and not property.contains("/") and _lacks(target, "property", property):
				lacks[path] = "property"
		if not lacks[path].is_empty():
			var line: int = track.line
			var text := 'The track "%s" of the animation "%s" in %s leads to no %s.'
			text %= [path, track.animation, _named(entry.path), lacks[path]]
			found.append(warning(_Kind.ANIMATION_TRACK, _file, line, text))


func _check_shapes(entry: _SceneModel._Entry, node: String, found: Array[_Diagnostic]) -> void:
	var text := ""
	var space := entry.type.right(2)
	if entry.type == SHAPES[0] + space and _view.value_of(node, "shape").is_empty():
		text = "The shape of %s is empty, so it collides with nothing. Set its shape property."
	elif ClassDB.is_parent_class(entry.type, "CollisionObject" + space):
		text = "Nothing collides with %s: it has no shape. Add a CollisionShape" + space + "."
		for child in _view.children_of(node):
			var type := _view.type_of(child)
			if type.is_empty() or type.trim_suffix(space) in SHAPES:
				return
	if not text.is_empty():
		found.append(warning(_Kind.SHAPE, _file, entry.line, text % _named(entry.path)))


func _check_script(entry: _SceneModel._Entry, node: String, found: Array[_Diagnostic]) -> void:
	var script := _view.value_of(node, "script")
	var base := _outlines.native_base(script)
	var type := _view.type_of(node)
	if base and ClassDB.class_exists(type) and not ClassDB.is_parent_class(type, base):
		var text := "The script of %s extends %s, but the node is a %s."
		text %= [_named(entry.path), base, type]
		found.append(error(_Kind.SCENE, _file, entry.line, text))
	var lineage := _outlines.lineage(script)
	var builds := lineage.any(func(it: _Outline) -> bool: return it.tokens.mentions("add_child"))
	for outline in lineage:
		for literal: _Literal in _required_paths(outline):
			var climb := "../".repeat(literal.climbs)
			if _view.follow(node, climb + literal.path) != _SceneView.MISSING:
				continue
			var text := 'The path "%s" leads to no node from %s in %s.'
			text %= [literal.path, _named(entry.path), _file]
			var report := error if literal.is_onready and not builds else warning
			found.append(report.call(_Kind.NODE_PATH, outline.path, literal.line, text))


# A path that the script asks about anywhere is one that it can do without.
func _required_paths(outline: _Outline) -> Array:
	if not _script_paths.has(outline):
		var literals := _NodePathLiterals.scan(outline.tokens)
		var optional := literals.filter(func(it: _Literal) -> bool: return it.is_optional)
		var paths := optional.map(func(it: _Literal) -> String: return it.path)
		var is_needed := func(it: _Literal) -> bool: return it.is_anchored and it.path not in paths
		_script_paths[outline] = literals.filter(is_needed)
	return _script_paths[outline]


# False also where it cannot be known.
func _lacks(node: String, kind: String, name: String) -> bool:
	var type := "" if node.begins_with(":") else _view.type_of(node)
	if not ClassDB.class_exists(type):
		return false
	var script := _view.value_of(node, "script")
	if not script.is_empty() and _outlines.native_base(script).is_empty():
		return false
	for outline in _outlines.lineage(script):
		var takes_any := kind == "property" and outline.has_member("_set", "method")
		if takes_any or outline.has_member(name, kind):
			return false
	match kind:
		"signal":
			return not ClassDB.class_has_signal(type, name)
		"method":
			return not ClassDB.class_has_method(type, name)
	return not PropertyList.of_class(type).has(name)


func _named(node: String) -> String:
	return "the root" if node == "." else node
