@tool
extends RefCounted
## Writes copies of unsaved scenes, and of the resource files that were edited through them. The
## originals stay as they are, since nobody asked for a save.

const Protocol := preload("../../generated/protocol.gd")
const ResourceFormat := preload("../../core/resource_format.gd")

var _folder := (
	"res://%s/%s-%d"
	% [
		Protocol.RECOVERY_FOLDER,
		Time.get_datetime_string_from_system(true).replace(":", "-"),
		OS.get_process_id(),
	]
)
var _visited: Dictionary[Resource, bool] = {}


func keep(roots: Array[Node]) -> void:
	for root in roots:
		var scene := PackedScene.new()
		scene.pack(root)
		var path := root.scene_file_path
		_save(scene, path if path else "res://untitled_%d.tscn" % roots.find(root))
		var state := scene.get_state()
		for node in state.get_node_count():
			for property in state.get_node_property_count(node):
				_keep_edited(state.get_node_property_value(node, property))


func _keep_edited(value: Variant) -> void:
	if value is Dictionary:
		var entries: Dictionary = value
		_keep_edited(entries.values())
	elif value is Array:
		for item: Variant in value:
			_keep_edited(item)
	elif value is Resource and value is not PackedScene and not _visited.has(value):
		var resource: Resource = value
		_visited[resource] = true
		var file := resource.resource_path.get_slice("::", 0)
		var has_own_file := ResourceFormat.is_resource(file)
		if has_own_file and EditorInterface.is_object_edited(resource):
			_save(load(file), file)
		for property in resource.get_property_list():
			var name: String = property.name
			if property.usage & PROPERTY_USAGE_STORAGE:
				_keep_edited(resource.get(name))


func _save(resource: Resource, original: String) -> void:
	var copy := _folder.path_join(original.trim_prefix("res://"))
	DirAccess.make_dir_recursive_absolute(copy.get_base_dir())
	if ResourceSaver.save(resource, copy) != OK:
		push_error("WorldKit: the unsaved %s could not be kept as %s." % [original, copy])
		return
	# With the original's UID, the copy can take its place.
	var uid := ResourceLoader.get_resource_uid(original)
	if uid != ResourceUID.INVALID_ID:
		ResourceSaver.set_uid(copy, uid)
