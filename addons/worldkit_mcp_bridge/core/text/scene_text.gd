@tool
extends RefCounted
## The text of a .tscn or .tres as sections and values, each with its place in that text. Loading
## the file instead would run tool scripts, fail on the first missing file and tell no lines.
## This loads nothing and shares no state, so it may run on any thread.

const ResourceFormat := preload("../resource_format.gd")
const _SceneText := preload("scene_text.gd")
const _SceneValue := preload("scene_value.gd")
const Uids := preload("../uids.gd")

const MARK_COMPLAINT := (
	" It starts with a byte order mark (BOM), which Godot cannot read. Save it without one."
)

const _STRING := _SceneValue.STRING
# Group 1 is a pair of brackets with all that is between them.
const _BRACKETS := r'(?(DEFINE)([(\[{](?:[^";()\[\]{}]++|;.*+|' + _STRING + r"|(?1))*+[)\]}]))"
const _PIECE := r'[^\s";()\[\]{}]++|' + _STRING + "|(?1)"
const _KEY := _STRING + r'|[^\s=\[";<>]++(?:[ \t]+[^\s=]++)*+'
const _BLANK := r"\G\x{FEFF}?+(?:\s++|;.*)*+\K"
const _PROPERTY := "(" + _KEY + r")\s*=\s*((?:[ \t]*+(?:" + _PIECE + "))++)"

# In both, group 2 is a name and group 3 its value. Group 4 is the content of an attribute's string
# if that has no escapes, or a heading's kind. Named groups would make each match slower.
static var _attribute := RegEx.create_from_string(
	_BRACKETS + r'\b(\w++)\s*=\s*("([^"\\]*+)"|(?:%s)++)' % _PIECE
)
static var _statement := RegEx.create_from_string(
	_BRACKETS + _BLANK + r"(?:%s|(?=\[(\w*))(?1)|)" % _PROPERTY
)

var path: String
## All offsets count the characters of this.
var text: String
## In the file's order. The first is the header, of the kind "gd_scene" or "gd_resource".
var sections: Array[_Section] = []
## Where reading ended at something that Godot cannot read either. The line is 0 if it did not.
var broken_line := 0

## Such as "ExtResource 1" → the sections that declare that id.
var _declarations: Dictionary[String, Array] = {}
var _line := 1
var _counted := 0


## A heading in square brackets, and the properties under it.
class _Section:
	## Such as "ext_resource", "sub_resource", "resource", "node", "connection" or "editable".
	var kind: String
	var line: int
	## The offsets of the heading's "[", and past its "]".
	var start: int
	var end: int
	## Strings are unquoted. [method SceneText.attribute_value] tells where one is.
	var attributes: Dictionary[String, String] = {}
	var properties: Array[_SceneValue] = []
	## Of an external resource: the file that the loader would read.
	var file: String

	func attribute(name: String, absent := "") -> String:
		return attributes.get(name, absent)

	## Null if the section does not set it.
	func property(name: String) -> _SceneValue:
		for index in range(properties.size() - 1, -1, -1):
			if properties[index].name == name:
				return properties[index]
		return null

	## Of a node: its path from the scene's root, which is ".".
	func node_path() -> String:
		if not attributes.has("parent"):
			return "."
		return (attributes["parent"] + "/" + attribute("name")).trim_prefix("./")


## Godot reads a script that starts with a byte order mark, but no scene or resource. Gives a space
## and a sentence that says so, or nothing for any other file.
static func mark_complaint(file: String) -> String:
	var access := FileAccess.open(file, FileAccess.READ) if ResourceFormat.is_text(file) else null
	return MARK_COMPLAINT if access != null and _has_mark(access.get_buffer(3)) else ""


## With its line ends and byte order mark, so that writing [member text] gives the same file.
static func read(file: String) -> _SceneText:
	var bytes := FileAccess.get_file_as_bytes(file)
	var mark := char(0xFEFF) if _has_mark(bytes) else ""
	return new(mark + bytes.get_string_from_utf8(), file)


## The scene that the one in [param file] inherits, or nothing. Only the file's start is parsed.
static func base_scene_of(file: String) -> String:
	var scene := new(FileAccess.get_file_as_string(file), file, true)
	for root in scene.sections_of("node"):
		return scene.instance_of(root)
	return ""


## Whether most lines of any text end in CRLF.
static func is_crlf(any_text: String) -> bool:
	return any_text.count("\r\n") * 2 > any_text.count("\n")


## What Godot wrote, with CRLF line ends. Those inside strings are content, and stay.
static func with_crlf(written: String) -> String:
	return RegEx.create_from_string(_STRING + r"(*SKIP)(*FAIL)|\n").sub(written, "\r\n", true)


static func _has_mark(bytes: PackedByteArray) -> bool:
	return bytes.slice(0, 3).hex_encode() == "efbbbf"


## With [param stop_at_root], reading ends after the heading of the first node.
func _init(file_text: String, file := "", stop_at_root := false) -> void:
	path = file
	text = file_text
	var section: _Section = null
	var offset := 0
	var found := _statement.search(text)
	var is_scene_text := found != null and found.get_string(4).begins_with("gd_")
	while is_scene_text and found != null and found.get_end() > found.get_start():
		if found.get_start(2) >= 0:
			section.properties.append(_value(found, _line_at(found.get_start(3))))
		else:
			section = _add_section(found)
			if stop_at_root and section.kind == "node":
				return
		offset = found.get_end()
		found = _statement.search(text, offset)
	# There is no match only where a value is too large for the regular expression.
	offset = offset if found == null else found.get_start()
	if offset < text.length() or not (is_scene_text or text.is_empty()):
		broken_line = _line_at(offset)


func sections_of(kind: String) -> Array[_Section]:
	return sections.filter(func(section: _Section) -> bool: return section.kind == kind)


## An attribute with its place, or null. Making them all beforehand would double the reading time.
func attribute_value(section: _Section, name: String) -> _SceneValue:
	for found in _attribute.search_all(text, section.start, section.end):
		if found.get_string(2) == name:
			return _value(found, section.line + text.count("\n", section.start, found.get_start(3)))
	return null


## The section that one of [method SceneValue.resource_ids] names; null unless it is above the id.
func declaration_of(id: _SceneValue) -> _Section:
	var latest: _Section = null
	for section: _Section in _declarations.get(id.name + " " + id.text(), []):
		if section.start < id.start:
			latest = section
	return latest


## The path of the first resource that [param value] names; empty if it names none. An external
## id that is not declared stands for itself.
func resource_path(value: _SceneValue) -> String:
	for id in value.resource_ids():
		return path_of_id(id)
	return ""


func path_of_id(id: _SceneValue) -> String:
	if id.name == "SubResource":
		return path + "::" + id.text()
	var section := declaration_of(id)
	return id.text() if section == null else section.file


## The file that an external resource's `path` names, whatever its uid says.
func written_path(section: _Section) -> String:
	var file := section.attribute("path")
	return path.get_base_dir().path_join(file).simplify_path() if file.is_relative_path() else file


## The scene that a node is an instance of, or that the root inherits; or nothing.
func instance_of(node: _Section) -> String:
	return resource_path(attribute_value(node, "instance")) if "instance" in node.attributes else ""


## The source of a built-in script or shader; null for any other section.
func source_of(section: _Section) -> _SceneValue:
	var type := (sections[0] if section.kind == "resource" else section).attribute("type")
	if type == "GDScript":
		return section.property("script/source")
	return section.property("code") if type == "Shader" else null


func _add_section(heading: RegExMatch) -> _Section:
	var section := _Section.new()
	section.kind = heading.get_string(4)
	section.start = heading.get_start()
	section.end = heading.get_end()
	section.line = _line_at(section.start)
	for found in _attribute.search_all(text, section.start, section.end):
		var plain := found.get_string(4)
		var content := plain if plain else _SceneValue.unquoted(found.get_string(3))
		section.attributes[found.get_string(2)] = content
	sections.append(section)
	if section.kind == "ext_resource":
		section.file = _file_of(section)
	if section.kind in ["ext_resource", "sub_resource"]:
		var key := "%s %s" % [section.kind.to_pascal_case(), section.attribute("id")]
		_declarations[key] = _declarations.get(key, []) + [section]
	return section


func _file_of(section: _Section) -> String:
	var file := written_path(section)
	# Like the loader, go by the uid where that is known.
	var by_uid := Uids.path_or(section.attribute("uid"), file)
	return by_uid if by_uid == file or FileAccess.file_exists(by_uid) else file


func _value(found: RegExMatch, line: int) -> _SceneValue:
	var value := _SceneValue.new()
	var name := found.get_string(2)
	value.name = _SceneValue.unquoted(name) if name.ends_with('"') else name
	value.start = found.get_start(3)
	value.end = found.get_end()
	value.line = line
	value.written = found.get_string(3)
	return value


# Offsets are asked for in rising order, so each line end is counted once.
func _line_at(offset: int) -> int:
	if offset > _counted:
		_line += text.count("\n", _counted, offset)
		_counted = offset
	return _line
