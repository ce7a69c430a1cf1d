@tool
extends RefCounted
## Godot reports a failed load or save only by opening a dialog. This takes the dialog down before
## it is drawn, so that the reply can carry its text instead.

const EditorNodes := preload("editor_nodes.gd")

var _window := EditorInterface.get_base_control().get_window()
var _open_before := _window.get_last_exclusive_window()


## What the editor shows during a save, an import or an export. Null if this editor has none.
static func progress_dialog() -> Control:
	return EditorNodes.find("ProgressDialog") as Control


## Closes the dialogs that opened since this watch was made, and returns what they said.
func dismiss() -> String:
	var texts := PackedStringArray()
	var dialog := _window.get_last_exclusive_window() as AcceptDialog
	while dialog != null and dialog != _open_before and dialog.visible:
		var text := dialog.dialog_text
		for label: RichTextLabel in dialog.find_children("*", "RichTextLabel", false, false):
			text += label.get_parsed_text()
		texts.append((text if text else dialog.title).strip_edges().replace("\n", " "))
		dialog.hide()
		dialog = _window.get_last_exclusive_window() as AcceptDialog
	return " ".join(texts)
