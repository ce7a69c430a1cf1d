@tool
extends RefCounted
## The values that a text or binary file gives each of its resources. Loading keeps only those that
## a resource takes. But a MissingResource can record every value, so this loads a copy in which all
## resources have that class. A made-up class would do too, but fill the Output panel with errors.

const Disk := preload("../../core/disk.gd")
const LogBook := preload("../../shared/log_book.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

## In the copy this stands for "script", which would attach the script.
const SCRIPT := "Script"
const RECORDER := "MissingResource"
const RECORDS := "recording_properties"
const RECORDS_LINE := RECORDS + " = true"
## Godot files the values that are such resources here, in place of setting them.
const HELD_BACK := "metadata/_missing_resources"
## Of the binary format.
const INLINE_NAME := 0x80000000
const BOOL := 2
const HAS_UIDS := 2
const HAS_SCRIPT_CLASS := 8
const RESERVED_BYTES := 44

## Pattern → its replacement. A typed container would refuse the resources of the copy.
static var _disguises: Dictionary[RegEx, String] = {
	RegEx.create_from_string(r'\[(?:sub|gd)_resource\b[^\]]*?\btype\s*=\s*"\K[^"]*'): RECORDER,
	RegEx.create_from_string(r"(?m)^[ \t]*\[(?:sub_)?resource\b[^\]]*\]"): "$0\n" + RECORDS_LINE,
	RegEx.create_from_string(r"(?m)^[ \t]*script(?=\s*=)"): SCRIPT,
	RegEx.create_from_string(r"\bArray\[[^\]\n]+\]\("): "Array[Variant](",
	RegEx.create_from_string(r"\bDictionary\[[^\]\n]+\]\("): "Dictionary[Variant, Variant](",
}


## Each resource's id → its values by name. That of a resource file's main resource is empty.
static func values_in(path: String) -> Dictionary[String, Dictionary]:
	var bytes := _disguised_text(path) if ResourceFormat.is_text(path) else _disguised_binary(path)
	var found: Dictionary[String, Dictionary] = {}
	if bytes.is_empty():
		return found
	var copy := Disk.temporary(bytes, path.get_extension())
	if copy == null:
		return found
	# Whatever is wrong with the file was logged when the editor loaded it.
	LogBook.keep_out(_read.bind(copy.get_path(), found))
	return found


## Id → resource, of [param main] and those that are embedded in it, as [method values_in] has them.
static func parts_of(main: Resource) -> Dictionary[String, Resource]:
	var parts: Dictionary[String, Resource] = {}
	if main is not PackedScene:
		parts[""] = main
	var is_part := func(resource: Resource) -> bool:
		return resource.resource_path.begins_with(main.resource_path + "::")
	for place in StoredValues.new([TYPE_OBJECT]).below(main, is_part):
		var resource: Resource = place.value if place.value is Resource else null
		if resource != null and is_part.call(resource):
			parts[resource.resource_path.get_slice("::", 1)] = resource
	return parts


static func _read(copy: String, found: Dictionary[String, Dictionary]) -> void:
	var main := ResourceLoader.load(copy, "", ResourceLoader.CACHE_MODE_IGNORE)
	var parts := {} if main == null else parts_of(main) as Dictionary
	for id: String in parts:
		var part: Resource = parts[id]
		var values := StoredValues.of(part)
		var held_back: Dictionary = values.get(HELD_BACK, {})
		values.merge(held_back)
		values.erase(HELD_BACK)
		values.erase("script")
		found[id] = {}
		for name: String in values:
			found[id]["script" if name == SCRIPT else name] = values[name]


# Empty for a scene with no resources of its own.
static func _disguised_text(path: String) -> PackedByteArray:
	var text := FileAccess.get_file_as_string(path)
	if ResourceFormat.is_scene(path) and not text.contains("[sub_resource"):
		return []
	for pattern in _disguises:
		text = pattern.sub(text, _disguises[pattern], true)
	return text.to_utf8_buffer()


# The file has a header, the names of all properties, the files that it needs, and the offset of
# each resource, which starts with its class. Empty for a file of another kind.
static func _disguised_binary(path: String) -> PackedByteArray:
	var bytes := FileAccess.get_file_as_bytes(path)
	var is_compressed := bytes.slice(0, 4).get_string_from_ascii() == Disk.COMPRESSED_MARK
	var file := StreamPeerBuffer.new()
	file.data_array = "RSRC".to_ascii_buffer() + _decompressed(bytes) if is_compressed else bytes
	if file.get_size() < 64 or file.get_string(4) != "RSRC" or file.get_u32() != 0:
		return []
	file.seek(24)
	var is_scene := _next_string(file) == "PackedScene"
	file.get_u64()
	var flags := file.get_u32()
	file.get_u64()
	if flags & HAS_SCRIPT_CLASS:
		_next_string(file)
	file.seek(file.get_position() + RESERVED_BYTES)
	bytes = file.data_array
	for _name in file.get_u32():
		var start := file.get_position() + 4
		if _next_string(file) == "script":
			bytes[start] = SCRIPT.unicode_at(0)
	for _external in file.get_u32():
		_next_string(file)
		_next_string(file)
		file.seek(file.get_position() + (8 if flags & HAS_UIDS else 0))
	# Where each offset is → that offset. Those of a compressed file leave out the four letters.
	var offsets: Dictionary[int, int] = {}
	for _resource in file.get_u32():
		_next_string(file)
		var place := file.get_position()
		offsets[place] = file.get_u64() + (4 if is_compressed else 0)
	if is_scene and offsets.size() == 1:
		return []
	var ends := offsets.values().slice(1) + [bytes.size()]
	for place in offsets:
		var end: int = ends.pop_front()
		var is_kept := is_scene and ends.is_empty()
		bytes.encode_u64(place, offsets[place] if is_kept else bytes.size())
		if not is_kept:
			bytes.append_array(_as_recorder(bytes.slice(offsets[place], end)))
	return bytes


# A resource is its class, the number of its values, and each one's name, type and content.
static func _as_recorder(resource: PackedByteArray) -> PackedByteArray:
	var count_at := 4 + resource.decode_u32(0)
	var head := StreamPeerBuffer.new()
	head.put_string(RECORDER)
	head.put_u32(resource.decode_u32(count_at) + 1)
	head.put_u32(INLINE_NAME | RECORDS.length())
	head.put_data(RECORDS.to_ascii_buffer())
	head.put_u32(BOOL)
	head.put_u32(1)
	return head.data_array + resource.slice(count_at + 4)


static func _next_string(file: StreamPeerBuffer) -> String:
	var bytes: PackedByteArray = file.get_data(file.get_u32())[1]
	return bytes.slice(0, -1).get_string_from_utf8()


# After the four letters: the method, the size of a block, the whole size, and each block's length.
static func _decompressed(bytes: PackedByteArray) -> PackedByteArray:
	var block_size := bytes.decode_u32(8)
	var count := floori(bytes.decode_u32(12) / float(block_size)) + 1
	var start := 16 + count * 4
	var whole := PackedByteArray()
	for index in count:
		var end := start + bytes.decode_u32(16 + index * 4)
		whole.append_array(bytes.slice(start, end).decompress(block_size, bytes.decode_u32(4)))
		start = end
	return whole
