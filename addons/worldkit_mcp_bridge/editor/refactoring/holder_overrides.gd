@tool
extends RefCounted
## Finds what the scenes that hold the edited one give a node, and its new class has no place for.

const _FileIndex := preload("../files/file_index.gd")
const HoldingScenes := preload("../losses/holding_scenes.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")


## Each in a few words, from the saved text. [param node] has taken the place of [param old].
static func misfits(root: Node, old: Node, node: Node, files: _FileIndex) -> PackedStringArray:
	var found := PackedStringArray()
	var holding := HoldingScenes.new(root.scene_file_path, files)
	for file: String in Array(holding.files()).filter(ResourceFormat.is_text):
		var paths := {}
		for place in holding.layout_of_file(file).places:
			paths[TextFollower.join(place, str(root.get_path_to(node)))] = true
		var text := _SceneText.read(file)
		for section in text.sections:
			if section.kind == "node" and paths.has(section.node_path()):
				for value in section.properties:
					var script := text.resource_path(value) if value.name == "script" else ""
					if (value.name in old and value.name not in node) or _is_misfit(script, node):
						found.append("the override of %s in %s:%d" % [value.name, file, value.line])
			elif section.kind == "connection" and _is_broken(section, paths, old, node):
				var name := section.attribute("signal")
				found.append("the connection from %s in %s:%d" % [name, file, section.line])
	return found


static func _is_misfit(file: String, node: Node) -> bool:
	var script := load(file) as Script if file and ResourceLoader.exists(file, "Script") else null
	var base := "" if script == null else String(script.get_instance_base_type())
	return not base.is_empty() and not node.is_class(base)


static func _is_broken(link: _SceneText._Section, paths: Dictionary, old: Node, node: Node) -> bool:
	var name := link.attribute("signal")
	var method := link.attribute("method")
	if paths.has(link.attribute("from")) and old.has_signal(name) and not node.has_signal(name):
		return true
	var is_lost := old.has_method(method) and not node.has_method(method)
	return is_lost and paths.has(link.attribute("to"))
