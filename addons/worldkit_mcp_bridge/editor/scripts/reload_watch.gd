@tool
extends Node
## Tells kept_values.gd when scripts are about to be reloaded. The editor gives no notice of its own
## reloads, so this listens for what comes before them: a scan, the focus, and the person's typing.

const _Action := preload("../undo/action.gd")
const _History := preload("../undo/history.gd")
const _KeptValues := preload("kept_values.gd")
const LoadedTexts := preload("../files/loaded_texts.gd")
const TextBuffers := preload("../internals/text_buffers.gd")
const TextFiles := preload("../files/text_files.gd")

var _kept: _KeptValues
var _is_own_reload := false
var _noted_frame := -1
## The sets of instance ids of the roots that were noted, and of the buffers whose users were noted
## since the last edit.
var _seen_roots := {}
var _seen_buffers := {}


func _init(plugin: EditorPlugin, history: _History, kept: _KeptValues) -> void:
	_kept = kept
	TextFiles.reloads.starting.connect(_on_reload_starting)
	TextFiles.reloads.ended.connect(_on_reload_ended)
	EditorInterface.get_resource_filesystem().script_classes_updated.connect(_note_stale)
	EditorInterface.get_script_editor().editor_script_changed.connect(_watch_buffers.unbind(1))
	plugin.scene_changed.connect(_on_scene_changed.unbind(1))
	plugin.connect(&"saving", kept.look_for_changes)
	history.acted.connect(_on_acted.unbind(2))
	_watch_buffers()
	_on_scene_changed.call_deferred()
	# Nodes hear of the focus in the order of their making, and the script editor then reloads its
	# tabs. The file system is older.
	EditorInterface.get_resource_filesystem().add_child.call_deferred(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_note_stale()


func _on_reload_starting(path: String) -> void:
	_is_own_reload = true
	if not ResourceLoader.has_cached(path) or LoadedTexts.differs(path, TextFiles.read_saved(path)):
		_kept.note_users_of([path])


func _on_reload_ended() -> void:
	_is_own_reload = false
	_kept.look_for_changes()


func _note_stale() -> void:
	# The editor announces each script of an import on its own.
	if not _is_own_reload and _noted_frame != Engine.get_process_frames():
		_noted_frame = Engine.get_process_frames()
		_kept.note_users_of(TextFiles.stale_scripts())
		_kept.look_for_changes.call_deferred()


func _watch_buffers() -> void:
	for buffer: CodeEdit in TextBuffers.all().values():
		if not buffer.text_changed.is_connected(_on_typed):
			buffer.text_changed.connect(_on_typed.bind(buffer))


func _on_typed(buffer: CodeEdit) -> void:
	var path: Variant = null if buffer in _seen_buffers else TextBuffers.all().find_key(buffer)
	if path != null and not _is_own_reload:
		_seen_buffers[buffer] = true
		_kept.note_users_of([path])
		_kept.carry_over()


# The language server reloads a script with no notice at all. For that, nodes are also noted as
# their scene opens, and after each edit.
func _on_scene_changed() -> void:
	_seen_buffers.clear()
	_kept.forget_unused()
	_kept.mark_if_unsaved()
	var root := EditorInterface.get_edited_scene_root()
	if root != null and root.get_instance_id() not in _seen_roots:
		_seen_roots[root.get_instance_id()] = true
		_note([root] + root.find_children("*", "", true, false))


func _on_acted(action: _Action) -> void:
	_seen_buffers.clear()
	var objects := action.touched.keys().map(instance_from_id)
	_note.call_deferred(objects + [EditorInterface.get_inspector().get_edited_object()])


func _note(objects: Array) -> void:
	_kept.carry_over()
	for object: Variant in objects:
		if is_instance_valid(object):
			@warning_ignore("unsafe_call_argument")
			_kept.note(object)
