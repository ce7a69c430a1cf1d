@tool
extends RefCounted
## Finds the values that a changed script has no place for in the scenes and resources that the
## editor has not loaded. It reads their text, and loads none of them.

const Disk := preload("../../core/disk.gd")
const _Exports := preload("exports.gd")
const _FileIndex := preload("../files/file_index.gd")
const LogBook := preload("../../shared/log_book.gd")
const _NotationParser := preload("../../shared/values/notation_parser.gd")
const _Outlines := preload("outlines.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _SceneValue := preload("../../core/text/scene_value.gd")
const Wording := preload("../../core/wording.gd")

const MAX_NAMES := 24
## The places that one warning lists, shared among its names.
const MAX_PLACES := 16

var _index: _FileIndex
## Name → the files that store it.
var _lost: Dictionary[String, Array] = {}
var _outlines := _Outlines.new()
var _texts: Dictionary[String, _SceneText] = {}
## The changed script and its subclasses: path → what it exports now, once that is needed.
var _scripts: Dictionary[String, _Exports] = {}


func _init(index: _FileIndex) -> void:
	_index = index


## Such as "hp: a, b; speed: c".
static func by_name(places: Dictionary[String, Array]) -> String:
	var parts := PackedStringArray()
	for name: String in places.keys().slice(0, MAX_NAMES):
		var most := maxi(floori(float(MAX_PLACES) / places.size()), 1)
		parts.append("%s: %s" % [name, Wording.listed(PackedStringArray(places[name]), most)])
	var rest := places.size() - parts.size()
	return "; ".join(parts) + ("; and %d more" % rest if rest > 0 else "")


## [param old] is what the script at [param path] exported before; null if that is not known.
func look_at(path: String, old: _Exports) -> void:
	var names := [] if old == null else old.infos.keys()
	if old != null:
		var now := _Exports.new(old.definer)
		names = names.filter(func(name: String) -> bool: return not now.has_same_type(name, old))
		if now.is_broken or names.is_empty():
			return
	for file in _closed_users(path):
		var place := file if ResourceFormat.is_text(file) else "perhaps " + file
		for name in _lost_in(file, names, old):
			var places: Array = _lost.get_or_add(name, [])
			if place not in places:
				places.append(place)


func tell(reply: _Reply) -> void:
	if _lost:
		var text := (
			"Files that are not open store values that their script now has no place for, or gives"
			+ " another meaning. Bring the export back, or open them and set the values anew. %s."
		)
		reply.warn(text % by_name(_lost))


func _closed_users(path: String) -> PackedStringArray:
	var files := [path]
	_scripts.clear()
	for file: String in files:
		if file.ends_with(".gd"):
			_scripts[file] = null
		for user in _index.users(file):
			var is_subclass := _outlines.of(path) in _outlines.lineage(user)
			var is_user := file in _scripts and ResourceFormat.is_resource_or_scene(user)
			var is_outer := ResourceFormat.is_scene(file) and ResourceFormat.is_scene(user)
			if (is_subclass or is_user or is_outer) and user not in files:
				files.append(user)
	return files.filter(_is_closed)


static func _is_closed(file: String) -> bool:
	if ResourceFormat.is_scene(file):
		return file not in EditorInterface.get_open_scenes()
	return ResourceFormat.is_resource(file) and not ResourceLoader.has_cached(file)


func _lost_in(file: String, names: Array, old: _Exports) -> PackedStringArray:
	if not ResourceFormat.is_text(file):
		var bytes := FileAccess.get_file_as_bytes(file).hex_encode()
		var is_compressed := Disk.compression_flag(file) != 0
		return names.filter(
			func(name: String) -> bool:
				return is_compressed or bytes.contains(name.to_utf8_buffer().hex_encode() + "00")
		)
	var lost := {}
	if old != null and not names.any(FileAccess.get_file_as_string(file).contains):
		return []
	var text := _text_of(file)
	for section in text.sections:
		var script := section.property("script")
		var exports: _Exports = null
		if section.properties:
			exports = _exports_at(_script_of(text, section, []))
		if exports == null or exports.is_broken:
			continue
		for stored in section.properties:
			# Godot writes a script's variables after the script itself.
			var is_suspect := stored.name in names
			if old == null and script != null and stored.start > script.start:
				is_suspect = _may_be_variable(stored.name, exports.definer, section)
			if is_suspect and not _fits(stored, exports, old):
				lost[stored.name] = true
	return lost.keys()


func _exports_at(path: String) -> _Exports:
	if path in _scripts and _scripts[path] == null:
		LogBook.keep_out(ResourceLoader.load.bind(path))
		var script := ResourceLoader.get_cached_ref(path) as Script
		_scripts[path] = null if script == null else _Exports.new(script)
	return _scripts.get(path)


static func _may_be_variable(name: String, script: Script, section: _SceneText._Section) -> bool:
	var type := section.attribute("type", script.get_instance_base_type())
	if name.contains("/") or not ClassDB.class_exists(type) or name in PropertyList.of_class(type):
		return false
	var is_setter := func(method: Dictionary) -> bool: return method.name == "_set"
	return not script.get_script_method_list().any(is_setter)


static func _fits(stored: _SceneValue, exports: _Exports, old: _Exports) -> bool:
	var name := stored.name
	if name not in exports.infos:
		# The game still sets a variable that is no longer exported, but a save drops it.
		return stored.written == "null"
	var parser := _NotationParser.new()
	var value: Variant = parser.parse(stored.written)
	# It is not plain data, so only the types can be compared.
	if not parser.is_valid:
		var type: int = exports.infos[name].type
		return old == null or type in [TYPE_NIL, old.infos[name].type]
	var is_renumbered := old != null and not exports.renumbering(name, value, old).is_empty()
	return value == null or not (is_renumbered or exports.fitted(name, value).is_empty())


# A node may have its script from a scene that it is part of. [param outer] guards against cycles.
func _script_of(text: _SceneText, section: _SceneText._Section, outer: Array) -> String:
	if section.property("script") != null:
		return text.resource_path(section.property("script"))
	if section.kind != "node" or section.attributes.has("type"):
		return ""
	return _inherited_script(text, section.node_path(), outer)


func _inherited_script(text: _SceneText, node: String, outer: Array) -> String:
	var sections := text.sections_of("node")
	sections.reverse()
	for top in sections:
		var prefix := (top.node_path() + "/").trim_prefix("./")
		var file := text.instance_of(top) if (node + "/").begins_with(prefix) else ""
		if ResourceFormat.is_text(file) and FileAccess.file_exists(file) and file not in outer:
			var inner := _text_of(file)
			var path := "." if node == top.node_path() else node.trim_prefix(prefix)
			for section in inner.sections_of("node"):
				if section.node_path() == path:
					return _script_of(inner, section, outer + [file])
			return _inherited_script(inner, path, outer + [file])
	return ""


func _text_of(file: String) -> _SceneText:
	if not _texts.has(file):
		_texts[file] = _SceneText.read(file)
	return _texts[file]
