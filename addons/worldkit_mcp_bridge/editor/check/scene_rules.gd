@tool
extends "call_rules.gd"
## The faults of one entry or connection of a scene. The scene is seen either alone, or inside
## another that instances it.

const _NodePathLiterals := preload("../node_paths/node_path_literals.gd")
const _Outline := preload("../scripts/outline.gd")
const _TrackRules := preload("track_rules.gd")

const _Literal := _NodePathLiterals._Literal
const SHAPES: Array[String] = ["CollisionShape", "CollisionPolygon"]

## The scene in [member file] has its root at [member root] of [member view].
var view: _SceneView
var root := "."

var _script_paths: Dictionary[_Outline, Array] = {}


## [param subject] is one of the scene's entries or connections.
func check(subject: Variant) -> Array[_Diagnostic]:
	found = []
	if subject is _SceneModel._Connection:
		var connection: _SceneModel._Connection = subject
		_check_connection(connection)
		return found
	var entry: _SceneModel._Entry = subject
	var node := _SceneView.join(root, entry.path)
	_check_parent_and_type(entry)
	_check_node_paths(entry, node)
	if entry.values and entry.values.keys().any(_is_library):
		_TrackRules.new(self).check(entry, view, node)
	if entry.instance.is_empty():
		_check_shapes(entry, node)
	if entry.text_of("script"):
		_check_script(entry, node)
	return found


func _check_connection(connection: _SceneModel._Connection) -> void:
	var line := connection.line
	var label := 'The signal "%s" of %s' % [connection.signal_name, named(connection.from)]
	for path: String in [connection.from, connection.to]:
		if view.follow(root, path) == _SceneView.MISSING:
			var text := "%s is connected to %s, but one of the two does not exist.%s"
			text %= [label, named(connection.to), view.hint(root, path)]
			report(false, _Kind.CONNECTION, line, text)
			return
	var sender := members.of_node(view, view.follow(root, connection.from))
	var receiver := members.of_node(view, view.follow(root, connection.to))
	if sender != null and lack(sender, connection.signal_name, "signal"):
		var hint := members.hint(sender, connection.signal_name, ["signal"])
		report(true, _Kind.CONNECTION, line, "%s does not exist.%s" % [label, hint], sender)
	elif receiver != null and lack(receiver, connection.method, "method"):
		var text := "%s is connected to %s(), which %s does not have.%s"
		var hint := members.hint(receiver, connection.method, ["method"])
		text %= [label, connection.method, named(connection.to), hint]
		report(true, _Kind.CONNECTION, line, text, receiver)
	elif sender != null and receiver != null:
		var sent := members.find(sender, connection.signal_name)
		var method := members.find(receiver, connection.method)
		if sent != null and method != null and [sent.kind, method.kind] == ["signal", "method"]:
			check_connection(sent, method, connection.dropped, connection.added, line, receiver)


func _check_parent_and_type(entry: _SceneModel._Entry) -> void:
	var needed := entry.path if entry.is_override() else _SceneView.parent_path(entry.path)
	var is_own := not entry.is_override() and _SceneView.join(root, needed) in view.model.entries
	if not is_own and view.follow(root, needed) == _SceneView.MISSING:
		var text := "The entry for %s needs %s, which does not exist.%s"
		report(false, _Kind.SCENE, entry.line, text % [entry.path, needed, view.hint(root, needed)])
	if not entry.type.is_empty() and not ClassDB.class_exists(entry.type):
		var hint := Wording.did_you_mean(entry.type, ClassDB.get_inheriters_from_class("Node"))
		if sources.path_of_class(entry.type):
			hint = " Give its engine class as the type, and its script as the property script."
		var text := "The type %s of %s is no engine class.%s"
		report(false, _Kind.SCENE, entry.line, text % [entry.type, named(entry.path), hint])


func _check_node_paths(entry: _SceneModel._Entry, node: String) -> void:
	for held in entry.node_paths:
		var path: String = held.path
		var property: String = held.property
		# A path to a property, or in metadata, may be meant from any node.
		if ":" in path or property.begins_with("metadata/") or property == "root_motion_track":
			continue
		if view.follow(node, path) == _SceneView.MISSING:
			var line: int = held.line
			var text := '%s of %s is "%s", which leads to no node.%s'
			text %= [property, named(entry.path), path, view.hint(node, path)]
			report(false, _Kind.NODE_PATH, line, text)


func _check_shapes(entry: _SceneModel._Entry, node: String) -> void:
	var text := ""
	var space := entry.type.right(2)
	if entry.type == SHAPES[0] + space and view.value_of(node, "shape").is_empty():
		text = "The shape of %s is empty, so it collides with nothing. Set its shape property."
	elif ClassDB.is_parent_class(entry.type, "CollisionObject" + space):
		text = "Nothing collides with %s: it has no shape. Add a CollisionShape" + space + "."
		for child in view.children_of(node):
			var type := view.type_of(child)
			if type.is_empty() or type.trim_suffix(space) in SHAPES:
				return
	if text and not _builds_shapes(node):
		report(false, _Kind.SHAPE, entry.line, text % named(entry.path))


# Whether the script of the node, or of one above it, makes or assigns shapes.
func _builds_shapes(node: String) -> bool:
	var makers := (
		sources.providers(Facts.ASSIGNS + "shape") + sources.providers(Facts.SETS + "shape")
	)
	for name: String in ["set_shape", "shape_owner_add_shape"]:
		makers += sources.providers(Facts.NAME + name)
	var above := node
	while makers:
		for outline in sources.lineage(view.value_of(above, "script").trim_prefix(":unknown")):
			if makers.has(outline.path.get_slice("::", 0)):
				return true
		if above == ".":
			break
		above = _SceneView.parent_path(above)
	return false


func _check_script(entry: _SceneModel._Entry, node: String) -> void:
	var lineage := sources.lineage(view.value_of(node, "script"))
	var base := "" if lineage.is_empty() else sources.native_base_of(lineage[0])
	var type := view.type_of(node)
	if base and ClassDB.class_exists(type) and not ClassDB.is_parent_class(type, base):
		var text := "The script of %s extends %s, but the node is a %s."
		text %= [named(entry.path), base, type]
		report(true, _Kind.SCENE, entry.line, text, members.of_node(view, node))
	var reached := {}
	for outline in lineage:
		for literal: _Literal in _required_paths(outline):
			var path := "../".repeat(literal.climbs) + literal.path
			if not reached.has(path):
				reached[path] = view.follow(node, path) != _SceneView.MISSING
			if reached[path] or _is_overridden(outline, literal.line, lineage[0]):
				continue
			if not literal.is_onready and lineage.any(_adds_children) and _may_be_added(node, path):
				continue
			var text := 'The path "%s" leads to no node from %s in %s.%s'
			text %= [literal.path, named(entry.path), file, view.hint(node, path)]
			var builds := lineage.any(_adds_children)
			var make := error if literal.is_onready and not builds else warning
			found.append(make.call(_Kind.NODE_PATH, outline.path, literal.line, text))


# Whether the first missing name is that of some scene's root, which code may have instanced there.
func _may_be_added(node: String, path: String) -> bool:
	view.follow(node, path)
	return sources.has_fact(Facts.ROOT + view.rest[0])


# Whether the line is in a method that the node's own script replaces without calling it.
func _is_overridden(outline: _Outline, line: int, own: _Outline) -> bool:
	var method := outline.member_around(outline.tokens.first_from_line(line))
	var used := null if method == null else sources.member(own, method.name) as _ClassMember
	if used == null or used == method or used.kind != "method":
		return false
	var heir: _Outline = used.owner.get_ref()
	sources.note_code(heir)
	var supers := heir.tokens.find("super")
	return supers.bsearch(used.at) == supers.bsearch(used.end)


# A path that the script asks about anywhere is one that it can do without.
func _required_paths(outline: _Outline) -> Array:
	if not _script_paths.has(outline):
		sources.note_code(outline)
		var literals := [] if outline.outer != null else _NodePathLiterals.scan(outline.tokens)
		var optional := literals.filter(func(it: _Literal) -> bool: return it.is_optional)
		var paths := optional.map(func(it: _Literal) -> String: return it.path)
		var is_needed := func(it: _Literal) -> bool: return it.is_anchored and it.path not in paths
		_script_paths[outline] = literals.filter(is_needed)
	return _script_paths[outline]


static func _adds_children(outline: _Outline) -> bool:
	return not outline.tokens.find("add_child").is_empty()


static func _is_library(property: String) -> bool:
	return property.begins_with("libraries/")
