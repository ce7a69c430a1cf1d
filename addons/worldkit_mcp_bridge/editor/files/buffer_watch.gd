@tool
extends RefCounted
## Notes the saved text of each buffer whenever one is opened, saved or reloaded, so that a
## conflict with its file can be told later.

const TextBuffers := preload("../internals/text_buffers.gd")


func _init() -> void:
	EditorInterface.get_script_editor().editor_script_changed.connect(_note.unbind(1))
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_note)
	var shader_tabs := TextBuffers.shader_tabs()
	if shader_tabs != null:
		shader_tabs.child_order_changed.connect(_note, CONNECT_DEFERRED)
	_note()


func _note() -> void:
	for buffer: CodeEdit in TextBuffers.all().values():
		TextBuffers.note_saved_text(buffer)
		if not buffer.text_set.is_connected(_note):
			buffer.text_set.connect(_note, CONNECT_DEFERRED)
