@tool
extends RefCounted
## Changes one setting in the text of a project.godot, and leaves all other lines as they are.

const _SceneText := preload("scene_text.gd")
const _SceneValue := preload("scene_value.gd")
const _Section := _SceneText._Section

## With this heading, the settings read like a scene.
const HEADING := "[gd_settings]\n"


## [param text] has no byte order mark. A [param value] of null removes the setting, and its
## section if nothing else is in it. [param order_of] gives a setting's rank from its name, for the
## place of a new one. Empty if the text cannot be read.
static func with_setting(text: String, name: String, value: Variant, order_of: Callable) -> String:
	var newline := "\r\n" if _SceneText.is_crlf(text) else "\n"
	var file := _SceneText.new(HEADING + text + ("" if text.ends_with("\n") else newline))
	if file.broken_line > 0:
		return ""
	var group := name.get_slice("/", 0) if name.contains("/") else ""
	var key := name.trim_prefix(group + "/")
	var own: _Section = null
	for section in file.sections:
		if _name_of(section, file) == group and (own == null or section.property(key) != null):
			own = section
	var old: _SceneValue = null if own == null else own.property(key)
	if value == null and old == null:
		return text
	if value == null:
		# The setting may be there twice.
		return with_setting(_without(old, own, file), name, null, order_of)
	var config := ConfigFile.new()
	config.set_value(group, key, value)
	var block := config.encode_to_text()
	block = block if newline == "\n" else _SceneText.with_crlf(block)
	if old != null:
		var written := _SceneText.new(HEADING + block).sections[-1].properties[0].written
		return _spliced(file, old.start, old.end, written)
	if own == null:
		var at := _end_of_sections_before(group, file)
		return _spliced(file, at, at, newline + block)
	var place := _place_in(own, group, order_of.call(name), order_of, file)
	return _spliced(file, place, place, block.split(newline, true, 2)[2] if group else block)


static func _name_of(section: _Section, file: _SceneText) -> String:
	var name := file.text.substr(section.start + 1, section.end - section.start - 2)
	return name if section.start > 0 else ""


static func _without(old: _SceneValue, section: _Section, file: _SceneText) -> String:
	var start := _line_start(file.text.rfind("=", old.start), file)
	var rest := file.text.substr(old.end, _line_end(old.end, file) - old.end)
	if rest.contains(";"):
		return _spliced(file, start, old.end + rest.find(";"), "")
	var is_alone := file.text.substr(section.end, start - section.end).strip_edges().is_empty()
	if is_alone and section.properties.size() == 1 and section.start > 0:
		start = section.start
		var above := _line_start(start - 1, file)
		start = above if file.text.substr(above, start - above).strip_edges().is_empty() else start
	return _spliced(file, start, _line_end(old.end, file), "")


# After the last setting that comes earlier, or else first in the section.
static func _place_in(
	section: _Section, group: String, order: Variant, order_of: Callable, file: _SceneText
) -> int:
	var place := _line_end(section.end, file)
	var next := _line_end(place, file)
	if file.text.substr(place, next - place).strip_edges().is_empty():
		place = next
	for property in section.properties:
		if order_of.call(group.path_join(property.name)) <= order:
			place = _line_end(property.end, file)
	return place


# Godot sorts the sections by name.
static func _end_of_sections_before(group: String, file: _SceneText) -> int:
	var end := 0
	for section in file.sections:
		if _name_of(section, file) < group:
			end = section.properties[-1].end if section.properties else section.end
	return _line_end(end, file)


static func _line_start(offset: int, file: _SceneText) -> int:
	return file.text.rfind("\n", offset - 1) + 1


static func _line_end(offset: int, file: _SceneText) -> int:
	return file.text.find("\n", offset) + 1 if offset < file.text.length() else offset


static func _spliced(file: _SceneText, start: int, end: int, piece: String) -> String:
	return (file.text.left(start) + piece + file.text.substr(end)).trim_prefix(HEADING)
