@tool
extends RefCounted
## Writes copies of unsaved scenes, and of the resource files that were edited through them. The
## originals stay as they are, since nobody asked for a save.

const Disk := preload("../../core/disk.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const Protocol := preload("../../generated/protocol.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

var _time := Time.get_datetime_string_from_system(true).replace(":", "-")
var _folder := "res://%s/%s-%d" % [Protocol.RECOVERY_FOLDER, _time, OS.get_process_id()]
var _kept := PackedStringArray()
var _values := StoredValues.new([TYPE_OBJECT])


func keep(roots: Array) -> void:
	for root: Node in roots:
		var scene := PackedScene.new()
		scene.pack(root)
		var path := root.scene_file_path
		_save(scene, path if path else "res://untitled_%d.tscn" % roots.find(root))
		for node in NodeEdits.branch(root):
			_values.below(node, _keep_if_edited)


# Returns whether to look inside the resource too.
func _keep_if_edited(resource: Resource) -> bool:
	var file := resource.resource_path.get_slice("::", 0)
	var whole := ResourceLoader.get_cached_ref(file)
	var is_editable := whole != null and whole is not PackedScene and whole is not Script
	if is_editable and not _kept.has(file) and not FileAccess.file_exists(file + ".import"):
		if EditorInterface.is_object_edited(whole) or LoadedResources.is_edited(file):
			_save(whole, file)
	return resource is not PackedScene


func _save(resource: Resource, original: String) -> void:
	_kept.append(original)
	var copy := _folder.path_join(original.trim_prefix("res://"))
	Disk.make_folder(copy.get_base_dir())
	if Disk.save_resource(resource, copy, Disk.compression_flag(original)) != OK:
		push_error("WorldKit: the unsaved %s could not be kept as %s." % [original, copy])
		return
	# With the original's UID, the copy can take its place.
	var uid := ResourceLoader.get_resource_uid(original)
	if uid != ResourceUID.INVALID_ID and ResourceFormat.is_resource_or_scene(original):
		Disk.set_uid(copy, uid)
