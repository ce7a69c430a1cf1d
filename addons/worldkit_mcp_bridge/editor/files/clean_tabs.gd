@tool
extends RefCounted
## Keeps a save from changing the files of script tabs that have no unsaved edits. Godot converts
## the indentation and trims the ends of every tab's text, and then writes those that changed.
##
## A locked text is not converted. Trimming ignores the lock, so that is done beforehand and called
## saved, which leaves Godot nothing to write, and is taken back afterwards.

const TextBuffers := preload("../internals/text_buffers.gd")

const TRIMS_LINES := "text_editor/behavior/files/trim_trailing_whitespace_on_save"

var _locked: Array[CodeEdit] = []
var _trimmed: Dictionary[String, CodeEdit] = {}


func hold() -> void:
	var buffers := TextBuffers.all()
	var script_editor := EditorInterface.get_script_editor()
	for path in buffers:
		var buffer := buffers[path]
		# The shader editor leaves its clean tabs alone.
		if TextBuffers.is_dirty(buffer) or not script_editor.is_ancestor_of(buffer):
			continue
		_trim(buffer)
		if TextBuffers.is_dirty(buffer):
			buffer.tag_saved_version()
			_trimmed[path] = buffer
		if buffer.editable:
			buffer.editable = false
			_locked.append(buffer)


func release() -> void:
	for buffer in _locked:
		if is_instance_valid(buffer):
			buffer.editable = true
	for path in _trimmed:
		if is_instance_valid(_trimmed[path]):
			_trimmed[path].undo()
			_trimmed[path].tag_saved_version()
			# The save gave each script the text of its tab.
			var script := ResourceLoader.get_cached_ref(path) as Script
			if script != null:
				script.set_source_code(_trimmed[path].text)


# As one step to undo.
static func _trim(buffer: CodeEdit) -> void:
	var last := buffer.get_line_count() - 1
	var trims_lines: bool = EditorInterface.get_editor_settings().get_setting(TRIMS_LINES)
	buffer.begin_complex_operation()
	for line in last + 1 if trims_lines else 0:
		var text := buffer.get_line(line)
		if text.rstrip(" \t") != text:
			buffer.remove_text(line, text.rstrip(" \t").length(), line, text.length())
	var end := last + 1
	while end > 0 and buffer.get_line(end - 1).is_empty():
		end -= 1
	if end > last:
		buffer.insert_text("\n", last, buffer.get_line(last).length(), false)
	elif end < last:
		buffer.remove_text(end, 0, last, 0)
	buffer.end_complex_operation()
