@tool
extends RefCounted
## Notes which version of a file the editor holds whenever the editor itself opens, saves, imports
## or moves one, so that a change on disk can be told from the person's edits later.

const _DiskScan := preload("disk_scan.gd")
const HeldVersions := preload("held_versions.gd")
const Imports := preload("imports.gd")
const TextBuffers := preload("../internals/text_buffers.gd")


func _init(plugin: EditorPlugin) -> void:
	var files := EditorInterface.get_resource_filesystem()
	plugin.scene_saved.connect(HeldVersions.note)
	plugin.resource_saved.connect(func(it: Resource) -> void: HeldVersions.note(it.resource_path))
	files.resources_reimported.connect(_on_reimported)
	files.filesystem_changed.connect(_note_buffers)
	EditorInterface.get_file_system_dock().files_moved.connect(_on_moved)
	EditorInterface.get_script_editor().editor_script_changed.connect(_note_buffers.unbind(1))
	var shader_tabs := TextBuffers.shader_tabs()
	if shader_tabs != null:
		shader_tabs.child_order_changed.connect(_note_buffers, CONNECT_DEFERRED)
	_note_buffers()


## Returns the files that may be newer than what the editor loaded. It has imported assets before
## there was anyone to hear of it.
static func note_first_scan(scan: _DiskScan) -> PackedStringArray:
	var newer := HeldVersions.note_first_scan(scan)
	for path in newer:
		if path.ends_with(".import"):
			_note_import(path.get_basename())
	return newer


static func _note_import(asset: String) -> void:
	for file: String in Imports.own_files(asset):
		HeldVersions.note(file)


func _on_reimported(paths: PackedStringArray) -> void:
	for path in paths:
		HeldVersions.note(path + ".import")
		_note_import(path)


func _on_moved(from: String, to: String) -> void:
	HeldVersions.note_move(from, to)


func _note_buffers() -> void:
	for buffer: CodeEdit in TextBuffers.all().values():
		TextBuffers.note_saved_text(buffer)
		if not buffer.text_set.is_connected(_note_buffers):
			buffer.text_set.connect(_note_buffers, CONNECT_DEFERRED)
