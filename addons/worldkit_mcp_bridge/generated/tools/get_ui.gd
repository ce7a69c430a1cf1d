# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_ui.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")

enum _Unseen { SCROLLED, CLIPPED, TRANSPARENT, UNDER_OVERLAY }
const UNSEEN_WORDS: Array[String] = ["scrolled","clipped","transparent","under_overlay"]

enum _Kind { CUT_TEXT, OFF_SCREEN, OVERLAP, COVERED, MISSING_TRANSLATION, MISSING_GLYPH, UNREACHABLE }
const KIND_WORDS: Array[String] = ["cut_text","off_screen","overlap","covered","missing_translation","missing_glyph","unreachable"]


class _Args extends "../types/record.gd":
	var node_path: String:
		set(given):
			node_path = given
			has_node_path = true
	var has_node_path := false
	## Windows to try, as "1280x720".
	var sizes: PackedStringArray:
		set(given):
			sizes = given
			has_sizes = true
	var has_sizes := false
	var locales: PackedStringArray:
		set(given):
			locales = given
			has_locales = true
	var has_locales := false
	## From the previous page.
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("node_path"):
			record.node_path = json["node_path"]
		if json.has("sizes"):
			record.sizes = json["sizes"]
		if json.has("locales"):
			record.locales = json["locales"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_node_path:
			json["node_path"] = node_path
		if has_sizes or not sizes.is_empty():
			json["sizes"] = Array(sizes)
		if has_locales or not locales.is_empty():
			json["locales"] = Array(locales)
		if has_cursor:
			json["cursor"] = cursor
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		return json


class _Viewport extends "../types/record.gd":
	var size: PackedFloat64Array
	var rect: PackedFloat64Array

	func _init(p_size: PackedFloat64Array, p_rect: PackedFloat64Array) -> void:
		size = p_size
		rect = p_rect

	static func from_json(json: Dictionary) -> _Viewport:
		var record := new(json["size"], json["rect"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["size"] = Array(size)
		json["rect"] = Array(rect)
		return json


class _Control extends "../types/record.gd":
	var path: String
	var type: String
	## As it is shown; a long one is cut, and ends in …
	var text: String:
		set(given):
			text = given
			has_text = true
	var has_text := false
	## [x, y, width, height] in the window's pixels.
	var rect: PackedFloat64Array
	var focused: bool:
		set(given):
			focused = given
			has_focused = true
	var has_focused := false
	## Also a text field that cannot be edited.
	var disabled: bool:
		set(given):
			disabled = given
			has_disabled = true
	var has_disabled := false
	## Of a button that toggles.
	var pressed: bool:
		set(given):
			pressed = given
			has_pressed = true
	var has_pressed := false
	## Of a slider, a bar or a spin box.
	var value: float:
		set(given):
			value = given
			has_value = true
	var has_value := false
	## Why the player cannot see or use it now.
	var unseen: _Unseen = _Unseen.SCROLLED:
		set(given):
			unseen = given
			has_unseen = true
	var has_unseen := false

	func _init(p_path: String, p_type: String, p_rect: PackedFloat64Array) -> void:
		path = p_path
		type = p_type
		rect = p_rect

	static func from_json(json: Dictionary) -> _Control:
		var record := new(json["path"], json["type"], json["rect"])
		if json.has("text"):
			record.text = json["text"]
		if json.has("focused"):
			record.focused = json["focused"]
		if json.has("disabled"):
			record.disabled = json["disabled"]
		if json.has("pressed"):
			record.pressed = json["pressed"]
		if json.has("value"):
			record.value = json["value"]
		if json.has("unseen"):
			record.unseen = UNSEEN_WORDS.find(json["unseen"]) as _Unseen
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["type"] = type
		if has_text:
			json["text"] = text
		json["rect"] = Array(rect)
		if has_focused:
			json["focused"] = focused
		if has_disabled:
			json["disabled"] = disabled
		if has_pressed:
			json["pressed"] = pressed
		if has_value:
			json["value"] = value
		if has_unseen:
			json["unseen"] = UNSEEN_WORDS[unseen]
		return json


class _Problem extends "../types/record.gd":
	var kind: _Kind
	var path: String
	## What overlaps, covers or cuts it.
	var other_path: String:
		set(given):
			other_path = given
			has_other_path = true
	var has_other_path := false
	## As in the first size and locale that have the problem.
	var message: String
	## Those of the given sizes that have it.
	var sizes: PackedStringArray:
		set(given):
			sizes = given
			has_sizes = true
	var has_sizes := false
	## Those of the given locales that have it.
	var locales: PackedStringArray:
		set(given):
			locales = given
			has_locales = true
	var has_locales := false

	func _init(p_kind: _Kind, p_path: String, p_message: String) -> void:
		kind = p_kind
		path = p_path
		message = p_message

	static func from_json(json: Dictionary) -> _Problem:
		var record := new(KIND_WORDS.find(json["kind"]) as _Kind, json["path"], json["message"])
		if json.has("other_path"):
			record.other_path = json["other_path"]
		if json.has("sizes"):
			record.sizes = json["sizes"]
		if json.has("locales"):
			record.locales = json["locales"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["kind"] = KIND_WORDS[kind]
		json["path"] = path
		if has_other_path:
			json["other_path"] = other_path
		json["message"] = message
		if has_sizes or not sizes.is_empty():
			json["sizes"] = Array(sizes)
		if has_locales or not locales.is_empty():
			json["locales"] = Array(locales)
		return json


class _Result extends "../types/record.gd":
	## The window that `controls` are for: the first of `sizes`.
	var size: String
	## The first of `locales`.
	var locale: String
	## If it is stretched: its size in the game's units, and its place in the window.
	var viewport: _Viewport
	## The control that has the keyboard's focus.
	var focus: String:
		set(given):
			focus = given
			has_focus = true
	var has_focus := false
	var controls: Array[_Control]
	## All of them; the list may be shorter.
	var control_count: int
	var problems: Array[_Problem]
	var problem_count: int
	var truncated: bool
	var cursor: String:
		set(given):
			cursor = given
			has_cursor = true
	var has_cursor := false

	func _init(p_size: String, p_locale: String, p_controls: Array[_Control], p_control_count: int, p_problems: Array[_Problem], p_problem_count: int, p_truncated: bool) -> void:
		size = p_size
		locale = p_locale
		controls = p_controls
		control_count = p_control_count
		problems = p_problems
		problem_count = p_problem_count
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["size"], json["locale"], _records(json["controls"], _Control), json["control_count"], _records(json["problems"], _Problem), json["problem_count"], json["truncated"])
		if json.has("viewport"):
			record.viewport = _Viewport.from_json(json["viewport"])
		if json.has("focus"):
			record.focus = json["focus"]
		if json.has("cursor"):
			record.cursor = json["cursor"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["size"] = size
		json["locale"] = locale
		if viewport != null:
			json["viewport"] = viewport.to_json()
		if has_focus:
			json["focus"] = focus
		json["controls"] = to_jsons(controls)
		json["control_count"] = control_count
		json["problems"] = to_jsons(problems)
		json["problem_count"] = problem_count
		json["truncated"] = truncated
		if has_cursor:
			json["cursor"] = cursor
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"kind":"string","max":4096,"format":"node_path"},"sizes":{"kind":"array","max":64,"items":{"kind":"string","min":1,"max":4096}},"locales":{"kind":"array","max":64,"items":{"kind":"string","min":1,"max":4096}},"cursor":{"kind":"string","min":1,"max":4096},"target":{"kind":"enum","values":["editor","game"]}}}
