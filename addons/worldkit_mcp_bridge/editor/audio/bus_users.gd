@tool
extends RefCounted
## Finds what names an audio bus: nodes of the open scenes, saved scenes, and scripts.

const _FileIndex := preload("../files/file_index.gd")
const NodeLookup := preload("../../core/node_lookup.gd")

## Of the players, VideoStreamPlayer, Area2D and Area3D.
const PROPERTIES: Array[String] = ["bus", "audio_bus_name", "reverb_bus_name"]
const CODE: Array[String] = ["gd", "cs"]


## Ask while the bus exists: a node whose bus is gone says that it has Master.
static func find(bus: String, index: _FileIndex) -> PackedStringArray:
	var users := PackedStringArray()
	for root in EditorInterface.get_open_scene_roots():
		for node: Node in [root] + root.find_children("*", "", true, false):
			if PROPERTIES.any(func(name: String) -> bool: return str(node.get(name)) == bus):
				users.append("%s in %s" % [NodeLookup.path_of(root, node), root.scene_file_path])
	var quoted := '"%s"' % bus.c_escape()
	for path in index.files_in("res://"):
		var is_code := path.get_extension() in CODE
		var is_scene := path.get_extension() == "tscn"
		if is_code or (is_scene and path not in EditorInterface.get_open_scenes()):
			var text := FileAccess.get_file_as_string(path)
			if text.contains(quoted) and _names_bus(text, quoted, is_code):
				users.append(path)
	return users


# A script may keep the name in a constant, so there any mention of buses counts.
static func _names_bus(text: String, quoted: String, is_code: bool) -> bool:
	if is_code:
		return text.containsn("bus")
	for name in PROPERTIES:
		if text.replace(" = &", " = ").contains("\n%s = %s" % [name, quoted]):
			return true
	return false
