@tool
extends RefCounted
## The edits that make the text of a scene follow the moves in a scene that it holds.

const _NodeMoves := preload("node_moves.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _SceneValue := preload("../../core/text/scene_value.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")

## A string in the text → its new content.
var edits: Dictionary[_SceneValue, String] = {}

var _scene: _SceneText
var _moves: _NodeMoves
## False while Godot would find each node by its id, and nobody has asked for more.
var _is_needed := false
## An embedded resource → the set of nodes where its paths start.
var _starts: Dictionary[_SceneText._Section, Dictionary] = {}


## Without [param with_resources], the embedded ones have followed already.
func _init(scene: _SceneText, moves: _NodeMoves, with_resources := true) -> void:
	_scene = scene
	_moves = moves
	for section in scene.sections:
		_edit_heading(section)
		if section.kind == "node":
			_edit_values(section, with_resources and moves.is_thorough())
	for resource in _starts:
		_edit_resource(resource)


## Empty if the text need not change.
func text() -> String:
	if not _is_needed:
		return ""
	var places := edits.keys()
	places.sort_custom(func(a: _SceneValue, b: _SceneValue) -> bool: return a.start < b.start)
	var pieces := PackedStringArray()
	var done := 0
	for place: _SceneValue in places:
		pieces.append(_scene.text.substr(done, place.start - done) + var_to_str(edits[place]))
		done = place.end
	return "".join(pieces) + _scene.text.substr(done)


static func _has_id(section: _SceneText._Section, attribute: String) -> bool:
	var ids := {"name": "unique_id", "parent": "parent_id_path"}
	return section.attributes.has(ids.get(attribute, attribute + "_uid_path"))


func _edit_heading(section: _SceneText._Section) -> void:
	var changes: Dictionary[String, String] = {}
	if section.kind == "node" and section.attributes.has("parent"):
		var path := _moves.new_path(section.node_path())
		changes = {"name": path.get_file(), "parent": TextFollower.parent_path(path)}
	elif section.kind in ["connection", "editable"]:
		for name: String in ["from", "to"] if section.kind == "connection" else ["path"]:
			changes[name] = _moves.new_path(section.attribute(name).trim_prefix("./"))
	for name in changes:
		if changes[name] != section.attribute(name).trim_prefix("./"):
			edits[_scene.attribute_value(section, name)] = changes[name]
			_is_needed = _is_needed or _moves.is_thorough() or not _has_id(section, name)


func _edit_values(node: _SceneText._Section, with_resources: bool) -> void:
	var paths := {}
	for value in node.properties:
		for path in value.node_paths():
			paths[value.name] = path.text()
	for value in node.properties:
		var is_node := node.attribute("node_paths").contains('"%s"' % value.name)
		var start := _moves.start_of(node.node_path(), value.name, paths)
		for path in value.node_paths():
			_edit(path, _moves.new_route(start, path.text(), is_node) if start else path.text())
		if with_resources:
			_note_resources(value, start)


func _note_resources(value: _SceneValue, start: String) -> void:
	for id in value.resource_ids():
		var resource := _scene.declaration_of(id)
		if id.name == "SubResource" and resource != null:
			var starts: Dictionary = _starts.get_or_add(resource, {})
			var own_start := "." if resource.attribute("type") == "ViewportTexture" else start
			if not starts.has(own_start):
				starts[own_start] = true
				for inner in resource.properties:
					_note_resources(inner, start)


# One that several nodes share follows only if that suits them all.
func _edit_resource(resource: _SceneText._Section) -> void:
	var has_filters := resource.attribute("type").begins_with("AnimationNode")
	for value in resource.properties:
		var is_filter := has_filters and value.name == "filters"
		# The keys of a track are values for the node that it animates.
		if value.name.match("tracks/*/keys"):
			continue
		for path in value.strings() if is_filter else value.node_paths():
			var wanted := {}
			for start: String in _starts[resource]:
				wanted[_moves.new_route(start, path.text()) if start else path.text()] = true
			if wanted.size() == 1:
				_edit(path, str(wanted.keys()[0]))


func _edit(path: _SceneValue, new_path: String) -> void:
	if new_path != path.text():
		edits[path] = new_path
		_is_needed = true
