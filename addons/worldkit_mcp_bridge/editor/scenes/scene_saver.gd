@tool
extends RefCounted
## Saves the edited scene through the editor, and makes sure of the result.

const Codes := preload("../../generated/codes.gd")
const DialogWatch := preload("../internals/dialog_watch.gd")
const Disk := preload("../../core/disk.gd")
const FileEdits := preload("../files/file_edits.gd")
const FileSync := preload("../files/file_sync.gd")
const GuardedSave := preload("guarded_save.gd")
const MissedTabs := preload("missed_tabs.gd")
const NodeFactory := preload("../nodes/node_factory.gd")
const _OpenScenes := preload("open_scenes.gd")
const _Reply := preload("../../core/reply.gd")
const SceneFile := preload("../files/scene_file.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")
const TextFiles := preload("../files/text_files.gd")

## Every file that the save wrote.
var written := PackedStringArray()

var _scenes: _OpenScenes
var _root: Node
var _reply: _Reply


func _init(scenes: _OpenScenes, root: Node, reply: _Reply) -> void:
	_scenes = scenes
	_root = root
	_reply = reply


## Whether [method save] would go ahead. Writes nothing.
func check(path: String, is_confirmed: bool) -> bool:
	if path != _root.scene_file_path and not _check_other_path(path):
		return false
	TextFiles.load_as_for_saving()
	var losses := _losses(path)
	if not losses.is_empty() and not is_confirmed:
		var text := "Nothing was saved. %s With confirm, the save goes ahead and that is lost."
		_reply.fail(Codes.CONFIRMATION_REQUIRED, text % " ".join(losses))
		return false
	return FileEdits.check_writable(path, _reply)


## Unless [param is_confirmed], nothing that is only on disk is overwritten.
func save(path: String, is_confirmed: bool) -> bool:
	if not check(path, is_confirmed):
		return false
	var dropped := _scenes.losses.dropped_by_saving(_root)
	if not _write(path):
		return false
	FileSync.take_in_soon([path])
	if dropped:
		_reply.warn("The saved scene no longer has %s." % dropped)
	for scene in MissedTabs.of(path):
		if _scenes.is_stale(scene) or not _scenes.reload(scene, _Reply.new(), true):
			var text := "%s has this scene as the base of another, where Godot does not update it."
			_reply.warn(text % scene + " Saving it may store the old values as its own.")
	return true


func _check_other_path(path: String) -> bool:
	if _scenes.root_of(path) != null:
		var text := "%s is open in another tab. Close that, or choose another path."
		_reply.fail(Codes.ALREADY_EXISTS, text % path)
	elif FileAccess.file_exists(path):
		var packed := PackedScene.new()
		packed.pack(_root)
		if NodeFactory.includes(packed, path):
			var text := "This scene is built on %s, and would contain itself. Choose another path."
			_reply.fail(Codes.INVALID_ARGUMENT, text % path)
	return not _reply.failed


# What the save would destroy, each with the way to keep it.
func _losses(path: String) -> PackedStringArray:
	var losses := PackedStringArray()
	if path == _root.scene_file_path and _scenes.loss_on_saving(path):
		losses.append(_scenes.loss_on_saving(path))
	elif path != _root.scene_file_path and FileAccess.file_exists(path):
		losses.append("%s is another scene; choose a new path." % path)
	if path != _root.scene_file_path and _scenes.losses.on_saving(_root):
		losses.append(_scenes.losses.on_saving(_root))
	# Godot saves the unsaved text of a built-in script by saving its scene.
	for buffer_path in TextFiles.unsaved_paths():
		var scene := buffer_path.get_slice("::", 0)
		if scene != _root.scene_file_path and _scenes.root_of(scene) != null:
			if _scenes.loss_on_saving(scene):
				losses.append(_scenes.loss_on_saving(scene))
	return losses + _scenes.shared_files.losses_on_saving()


func _write(path: String) -> bool:
	if Disk.make_folder(path.get_base_dir()) != OK:
		var cause := "The folder %s cannot be made. Choose another path."
		_reply.fail(Codes.WRITE_FAILED, cause % path.get_base_dir())
		return false
	# The editor packs into the cached scene, which then tells what the file must hold.
	var packed := ResourceLoader.get_cached_ref(path) as PackedScene
	if packed == null:
		packed = PackedScene.new()
		packed.take_over_path(path)
	var dialogs := DialogWatch.new()
	var old_path := _root.scene_file_path
	var saving := GuardedSave.new(_scenes, _reply)
	# With a preview, the editor would pump frames from inside the save.
	saving.run(EditorInterface.save_scene_as.bind(path, false), path)
	written = saving.written
	_scenes.shared_files.note_written()
	var complaint := dialogs.dismiss()
	if not written.has(path) and _root.scene_file_path != old_path:
		_go_back_to(old_path, packed)
	if not _reply.failed and written.has(path) and complaint.is_empty():
		var stored := SceneFile.read(path, _Reply.new())
		if stored != null and _counts(stored.get_state()) == _counts(packed.get_state()):
			return true
	EditorInterface.mark_scene_as_unsaved()
	var text := "Saving %s failed, and the editor still has the changes. %s"
	_reply.fail(Codes.WRITE_FAILED, (text % [path, complaint]).strip_edges())
	return false


# After a failed save under another path, which Godot has given to the scene and its resources.
func _go_back_to(old_path: String, packed: PackedScene) -> void:
	var prefix := _root.scene_file_path + "::"
	_root.scene_file_path = old_path
	var rename := func(resource: Resource) -> bool:
		var is_own := resource.resource_path.begins_with(prefix)
		if is_own:
			var id := resource.resource_scene_unique_id
			resource.take_over_path(old_path + "::" + id if old_path else "")
		return is_own
	StoredValues.new([TYPE_OBJECT]).below(packed, rename)


# Of nodes, the last node's properties and connections. A file that was cut short lacks some.
static func _counts(state: SceneState) -> Array[int]:
	var last := state.get_node_count() - 1
	return [last, state.get_node_property_count(last), state.get_connection_count()]
