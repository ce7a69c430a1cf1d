@tool
extends RefCounted
## Loading a control's layout mode or preset resets its anchors and offsets. Those that have their
## default, or another scene's value, are not saved to put that right. This finds out which they
## are, by taking a blank control through the same steps.

const Equality := preload("../../shared/values/equality.gd")

## In the order of loading.
const MODES: Array[String] = ["layout_mode", "anchors_preset"]
const ANCHORS: Array[String] = ["anchor_left", "anchor_top", "anchor_right", "anchor_bottom"]
const OFFSETS: Array[String] = ["offset_left", "offset_top", "offset_right", "offset_bottom"]
const GROWTH: Array[String] = ["grow_horizontal", "grow_vertical"]
const SAVED := MODES + ANCHORS + OFFSETS + GROWTH
## They are saved as offsets.
const ALIASES: Array[String] = ["position", "global_position", "size"]


class _Blank:
	extends Control

	var minimum: Vector2

	func _get_minimum_size() -> Vector2:
		return minimum


static func is_part(name: String) -> bool:
	return name in ALIASES or name in SAVED


## An instance with anchors may be left in the mode "Position", and loading that drops them.
static func is_in_wrong_mode(control: Control) -> bool:
	return control.get(&"layout_mode") == 0 and ANCHORS.map(control.get) != [0.0, 0.0, 0.0, 0.0]


static func restoring_step(control: Control) -> Callable:
	return _fill.bind(control, SAVED.map(control.get))


## The properties to save in any case after a write of [param written]. [param layers] are the
## values that other scenes set, the innermost first.
static func lost(
	control: Control, written: String, layers: Array[Dictionary], pinned: Array
) -> Array[String]:
	# Godot derives the growth from a preset, which is left so unless it was asked for.
	var wanted := [written] + (OFFSETS if layers or written in ALIASES else [])
	if layers:
		wanted += ANCHORS
	elif control.get(&"anchors_preset") <= 0 or written in MODES or written in ANCHORS:
		return []
	var loaded := _Blank.new()
	loaded.minimum = control.get_minimum_size()
	var defaults := {}
	for name: String in SAVED:
		defaults[name] = ClassDB.class_get_property_default_value(control.get_class(), name)
	for values in layers:
		# A preset makes the control as large as its least size is at that point.
		loaded.custom_minimum_size = values.get("custom_minimum_size", loaded.custom_minimum_size)
		for name: String in SAVED:
			if values.has(name):
				loaded.set(name, values[name])
				defaults[name] = values[name]
	loaded.custom_minimum_size = control.custom_minimum_size
	var found: Array[String] = []
	for name: String in SAVED:
		var value: Variant = control.get(name)
		if name in pinned or not Equality.close(value, defaults[name]):
			loaded.set(name, value)
		elif name in wanted and name not in MODES and not Equality.close(value, loaded.get(name)):
			found.append(name)
			loaded.set(name, value)
	loaded.free()
	return found


static func _fill(control: Control, values: Array) -> void:
	for index in SAVED.size():
		control.set(str(SAVED[index]), values[index])
