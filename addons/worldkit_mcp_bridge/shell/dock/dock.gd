@tool
extends EditorDock
## The dock's tab and place. It is empty until dock_panel.gd has been compiled.

signal layout_changed(is_vertical: bool)

var is_vertical := false


func _init() -> void:
	name = "WorldKit"
	layout_key = "WorldKit"
	default_slot = DOCK_SLOT_BOTTOM
	available_layouts = DOCK_LAYOUT_ALL


func _update_layout(layout: int) -> void:
	is_vertical = layout == DOCK_LAYOUT_VERTICAL
	layout_changed.emit(is_vertical)
