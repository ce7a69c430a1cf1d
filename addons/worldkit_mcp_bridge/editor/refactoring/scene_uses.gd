@tool
extends "../../core/paths/text_follower.gd"
## The node paths that the file of another scene spells, and where they lead in it. Every node
## that a path names is taken to exist, since it may come from an instance.

const _NodePathLiterals := preload("../node_paths/node_path_literals.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _SceneValue := preload("../../core/text/scene_value.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

## Node → the scene that it is an instance of. "." has the scene that this one inherits.
var instances: Dictionary[String, String] = {}
## Node → the file of its script.
var scripts: Dictionary[String, String] = {}
## Each path use → the node at which its path starts.
var starts: Dictionary[_PathUse, String] = {}
var root_name := ""
## The set of lines that give the place of a node, a connection or an editable instance.
var heading_lines: Dictionary[int, bool] = {}

var _text: _SceneText
var _nodes: Dictionary[String, bool] = {}
## "%Name" → that node.
var _unique_names: Dictionary[String, String] = {}
## The last node that [method resolve] reached by its unique name.
var _last_unique: String


func _init(file: String) -> void:
	_text = _SceneText.read(file)
	var animation_roots := {".": true}
	for section in _text.sections:
		if section.kind == "node":
			_read_node(section)
			if section.attribute("type") == "AnimationPlayer":
				animation_roots[section.attribute("parent", ".")] = true
		elif section.kind in ["connection", "editable"]:
			for name: String in ["from", "to", "path"]:
				_add_heading(section.attribute(name, "."), section)
	# A path in a resource may start at the root, or where any player's animations do.
	for section in _text.sections_of("sub_resource"):
		for start: String in animation_roots:
			_add_properties(start, section)


## Where a path enters an instance for the last time: the instance's scene, and the path on from
## its root. Empty if the path leaves this scene, or relies on no node inside an instance.
func resolve(start: String, path: String) -> PackedStringArray:
	_last_unique = ""
	var node: String = walk("." if path.begins_with("%") else start, names_in(path))
	var names := names_in("" if node == "." else node) + rest
	if not rest.is_empty() and rest[0] == "..":
		return []
	# A unique name finds its node wherever that is, so only what follows it matters.
	for count in range(names.size() - maxi(rest.size(), 1), names_in(_last_unique).size() - 1, -1):
		var top := "/".join(names.slice(0, count)) if count > 0 else "."
		if instances.has(top):
			return [instances[top], "/".join(names.slice(count))]
	return []


## Whether the root may have a child, or a "%Name", that is called so.
func may_have(name: String) -> bool:
	return _nodes.has(name) or _unique_names.has(name) or instances.has(".")


func _child_of(node: Variant, name: String) -> Variant:
	return join(str(node), name)


func _unique_of(node: Variant, name: String) -> Variant:
	if node != "." or not _unique_names.has(name):
		return null
	_last_unique = _unique_names[name]
	return _last_unique


func _read_node(section: _SceneText._Section) -> void:
	var node := section.node_path()
	root_name = section.attribute("name") if node == "." else root_name
	_nodes[node] = true
	var is_override := not section.attributes.has("type") and not section.attributes.has("instance")
	_add_heading(node if is_override else section.attribute("parent", "."), section)
	_add_properties(node, section)
	if section.attributes.has("instance"):
		instances[node] = _text.instance_of(section)
	for value in section.properties:
		if value.name == "script" and value.written.begins_with("ExtResource"):
			scripts[node] = _text.resource_path(value)
		elif value.name == "script":
			_add_built_in_script(node, value)
		elif value.name.begins_with("libraries"):
			_add_library_files(section, value)
		elif value.name == "unique_name_in_owner" and value.written == "true":
			_unique_names["%" + node.get_file()] = node


func _add_built_in_script(node: String, value: _SceneValue) -> void:
	for id in value.resource_ids():
		var script := _text.declaration_of(id)
		var source := null if script == null else _text.source_of(script) as _SceneValue
		if source == null:
			continue
		for literal in _NodePathLiterals.scan(_ScriptTokens.new(source.text())):
			if literal.is_anchored:
				var path := "../".repeat(literal.climbs) + literal.path
				_add(node, path, source.line + literal.line - 1)


func _add_library_files(player: _SceneText._Section, value: _SceneValue) -> void:
	var given := player.property("root_node")
	var root_node := given.node_paths()[0].text() if given != null and given.node_paths() else ".."
	for id in value.resource_ids():
		var file := _text.path_of_id(id)
		if ResourceFormat.is_text(file) and FileAccess.file_exists(file):
			for path in _SceneValue.whole(FileAccess.get_file_as_string(file)).node_paths():
				var use := _PathUse.new(root_node.path_join(path.text()), file, path.line)
				starts[use] = player.node_path()


func _add_heading(path: String, section: _SceneText._Section) -> void:
	heading_lines[section.line] = true
	_add(".", path, section.line)


func _add_properties(start: String, section: _SceneText._Section) -> void:
	for value in section.properties:
		for path in value.node_paths():
			_add(start, path.text(), value.line)


func _add(start: String, path: String, line: int) -> void:
	if path != "." and not path.begins_with("/"):
		starts[_PathUse.new(path, _text.path, line)] = start
