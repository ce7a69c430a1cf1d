@tool
extends "name_rules.gd"
## Finds the stored values that name an animation, a bus, a theme's item and the like.

const TEXTS: Array[String] = ["text", "tooltip_text", "placeholder_text", "title", "dialog_text"]


func check_node(entry: _SceneModel._Entry, type: _ValueType) -> void:
	for name in entry.values:
		var value := entry.values[name]
		match name.get_slice("/", 0):
			"bus", "audio_bus_name", "reverb_bus_name" when _is_engines(type, name):
				check_bus(value.text, value.line)
			"autoplay", "current_animation", "animation" when _is_engines(type, name):
				_check_animation_value(type, name, value)
			"action" when type.native == "TouchScreenButton":
				check_action(value.text, value.line)
			"theme_type_variation" when not _may_be_for_editor(type):
				check_theme_variation(value.text, value.line)
			"parameters":
				check_tree_parameter([type], name, value.line)
			"tree_root" when type.extends_native("AnimationTree"):
				_check_tree(type, value)
			var start when start in TEXTS and _is_engines(type, name):
				check_translation(value.text, value.line, false)
			var start when start.begins_with(ThemeKeys.OVERRIDE) and value.text:
				var item := name.trim_prefix(ThemeKeys.OVERRIDE)
				check_theme_item_is_read(type.native, item, value.line)


func check_resource(entry: _SceneModel._Entry, type: _ValueType) -> void:
	for name in entry.values:
		var value := entry.values[name]
		if name.begins_with("shader_parameter/") and value.text:
			check_shader_parameter([type], name.get_slice("/", 1), value.line)
		elif entry.type == "InputEventAction" and name == "action":
			check_action(value.text, value.line)
		elif entry.type == "AudioBusLayout" and name.match("bus/*/send") and name != "bus/0/send":
			if entry.path == Buses.project_path():
				check_bus(value.text, value.line)
		elif entry.type == "Theme" and name.get_slice_count("/") == 3:
			_check_theme_entry(name, value.line)
	for name in entry.joined:
		if not entry.parts.has(name.get_slice("/", 0)) and name not in _AnimationNames.FIXED_PARTS:
			var list := "transitions" if "transitions" in entry.values else "node_connections"
			var line := entry.values[list].line
			var text := '"%s" is joined to another node here, but the graph has no such node.%s'
			report(true, _Kind.STATE, line, text % [name, _hint(name, entry.parts.keys())])


func _check_animation_value(type: _ValueType, name: String, value: _SceneModel._Value) -> void:
	# A sprite names "default" until it has frames.
	if value.type != TYPE_BOOL and (value.text != "default" or name != "animation"):
		check_animation([type], value.text, value.line, true)


func _check_tree(tree: _ValueType, root: _SceneModel._Value) -> void:
	var paths := [root.text]
	for path: String in paths:
		var node := sources.resource(path)
		if node == null:
			continue
		if node.type == "AnimationNodeAnimation" and node.values.has("animation"):
			var line := node.values.animation.line if path.begins_with(file + "::") else root.line
			check_animation([tree], node.text_of("animation"), line, false)
		for name in node.values:
			if name.ends_with("/node") and not paths.has(node.text_of(name)):
				paths.append(node.text_of(name))


# A theme has the items of a type for all who extend it, and may have any for a type of its own.
func _check_theme_entry(name: String, line: int) -> void:
	var type := name.get_slice("/", 0)
	var item := name.trim_prefix(type + "/")
	if ThemeKeys.KINDS.has(item.get_base_dir()) and ThemeKeys.is_slip(type, item):
		check_theme_item_is_read(type, item, line)


func _is_engines(type: _ValueType, name: String) -> bool:
	var member := members.find(type, name)
	return member != null and member.owner == null


func _may_be_for_editor(type: _ValueType) -> bool:
	var root := members.of_node(type.view, ".")
	return root != null and root.outline != null and root.outline.is_tool
