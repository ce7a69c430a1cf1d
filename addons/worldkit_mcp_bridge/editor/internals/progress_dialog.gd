@tool
extends RefCounted
## The dialog that the editor shows during a save, an import or an export.

const EditorNodes := preload("editor_nodes.gd")

var _dialog := EditorNodes.find("ProgressDialog") as Control


func is_shown() -> bool:
	return _dialog != null and _dialog.visible
