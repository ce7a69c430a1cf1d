@tool
extends "reader.gd"
## The uses in a file that is no text: a binary scene or resource, or data that a game stored.
## They have no lines, and no text in which they could be rewritten.

const ResourceFormat := preload("../resource_format.gd")
const ScriptReader := preload("script_reader.gd")

const SLASH := 0x2F
const LINE_END := 0x0A

## Empty for a file that is too large to search. A resource still lists the others that it holds.
var bytes: PackedByteArray


func _find_uses() -> void:
	var start := bytes.slice(0, 4).get_string_from_ascii()
	var declared := {}
	if ResourceFormat.is_binary(file) and (start in ["RSRC", "RSCC"] or not is_complete):
		# An entry is "path", or "uid::type::path".
		for part in "::".join(ResourceLoader.get_dependencies(file)).split("::"):
			if part.contains("://"):
				declared[part] = true
				_add(0, _Kind.RESOURCE, part)
	if start == "BMF\u0003":
		_read_font_pages()
	if start == "RSCC":
		bytes = _decompressed()
	var strings := _strings_with(SLASH)
	var has_scripts := strings.has("script/source")
	for string: String in strings.merged(_strings_with(LINE_END) if has_scripts else {}):
		if has_scripts and string.contains("\n"):
			_read_script(string)
		elif not declared.has(string) and string.get_slice("::", 0) != file:
			_add_string(0, string, string)


# A BMFont is a row of blocks, each with a type and a size. Type 3 has the names of its pictures.
func _read_font_pages() -> void:
	var at := 4
	while at + 5 <= bytes.size() and bytes[at] != 3:
		at += 5 + bytes.decode_u32(at + 1)
	var pages := PackedByteArray()
	if at + 5 <= bytes.size():
		pages = bytes.slice(at + 5, at + 5 + bytes.decode_u32(at + 1))
	while pages.has(0):
		var name := pages.get_string_from_utf8()
		var use := _add_string(0, name, name, file.get_base_dir())
		if use != null:
			use.kind = _Kind.IMPORT
		pages = pages.slice(pages.find(0) + 1)


func _read_script(source: String) -> void:
	var script := ScriptReader.new(file, source)
	script.read()
	for use in script.uses:
		use.spelling = _Spelling.FIXED
		uses.append(use)
	for name in script.names:
		names[name] = 0


# As a set. Godot stores a string after its length, whose last byte is 0 for any that matters here.
func _strings_with(byte: int) -> Dictionary:
	var found := {}
	var at := bytes.find(byte)
	while at >= 0:
		var start := bytes.rfind(0, at) + 1
		var zero := bytes.find(0, at)
		zero = bytes.size() if zero < 0 else zero
		var length := bytes.decode_u32(start - 4) if start >= 4 else 0
		# A resource's strings end in a zero, and those of store_var() need not.
		if length > at - start and length <= zero - start + 1:
			var content := bytes.slice(start, mini(start + length, zero))
			if is_utf8(content):
				found[content.get_string_from_utf8()] = true
			zero = start + content.size()
		at = bytes.find(byte, zero)
	return found


# After the magic come the mode, the size of a block and of the whole, and each block's length.
func _decompressed() -> PackedByteArray:
	var block_size := bytes.decode_u32(8) if bytes.size() >= 16 else 0
	var whole := PackedByteArray()
	is_complete = block_size > 0
	@warning_ignore("integer_division")
	var count := bytes.decode_u32(12) / block_size + 1 if is_complete else 0
	var at := 16 + 4 * count
	for index in count:
		var end := at + (bytes.decode_u32(16 + 4 * index) if at <= bytes.size() else 1)
		if end > bytes.size():
			is_complete = false
			break
		if whole.size() < bytes.decode_u32(12):
			whole.append_array(bytes.slice(at, end).decompress(block_size, bytes.decode_u32(4)))
		at = end
	return whole
