@tool
extends RefCounted
## Finds and rewrites the uses in a file of any format, through the readers in core/uses. Godot's
## own list of dependencies leaves out scripts, exported paths, settings and import options.

const AssetReader := preload("../../core/uses/asset_reader.gd")
const BinaryReader := preload("../../core/uses/binary_reader.gd")
const ConfigReader := preload("../../core/uses/config_reader.gd")
const CReader := preload("../../core/uses/c_reader.gd")
const Limits := preload("../../generated/limits.gd")
const _Reader := preload("../../core/uses/reader.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ScriptReader := preload("../../core/uses/script_reader.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Use := preload("../../core/uses/file_use.gd")

const SCHEMES := _Reader.SCHEMES
const CODE: Array[String] = ["gd", "cs", "gdshader", "gdshaderinc"]
const CONFIGS: Array[String] = ["tscn", "tres", "godot", "cfg", "gdextension", "json"]
## Pictures, sounds, fonts, programs and archives. A file with any other ending is searched.
const MEDIA: Array[String] = [
	"bmp", "dds", "exr", "gif", "hdr", "icns", "ico", "jpeg", "jpg", "ktx", "png", "svg", "tga",
	"webp", "ase", "aseprite", "kra", "psd", "xcf", "flac", "mp3", "mp4", "ogg", "ogv", "wav",
	"otf", "ttc", "ttf", "woff", "woff2", "bin", "blend", "blend1", "fbx", "glb", "mo",
	"translation", "a", "aab", "aar", "apk", "dll", "dylib", "exe", "jar", "lib", "o", "pck",
	"pdb", "so", "wasm", "7z", "gz", "pdf", "rar", "zip", "uid",
]
## Only their imported scenes tell all the files that these use.
const MODELS: Array[String] = ["blend", "dae", "fbx", "glb", "gltf"]


## Whether the file's own text may name other files.
static func can_hold(path: String) -> bool:
	return path.get_extension().to_lower() not in MEDIA


## As [method can_hold], but also for a model that only starts with a text.
static func is_searched(path: String) -> bool:
	return can_hold(path) or path.get_extension().to_lower() == "glb"


## Whether a move must not go ahead unless it can fix this file.
static func is_vital(path: String) -> bool:
	var extension := path.get_extension().to_lower()
	return extension in CODE or extension in CONFIGS


## All the uses in a file as it is on disk. The reader's text is empty unless it can be rewritten.
static func read(path: String) -> _Reader:
	var extension := path.get_extension().to_lower()
	var access := FileAccess.open(path, FileAccess.READ)
	if access != null and extension == "glb":
		return _read_glb(path, access)
	var fits := access != null and (is_vital(path) or access.get_length() <= Limits.SEARCHED_BYTES)
	var bytes := access.get_buffer(access.get_length()) if fits else PackedByteArray()
	if bytes.slice(0, 2).hex_encode() in ["fffe", "feff"]:
		return _fixed(read_text(path, bytes.get_string_from_utf16()))
	if not fits or bytes.has(0):
		var binary := BinaryReader.new(path)
		binary.bytes = bytes
		binary.is_complete = fits
		if access != null:
			binary.read()
		return binary
	if not is_vital(path) and not _Reader.is_utf8(bytes):
		return _fixed(read_text(path, bytes.get_string_from_ascii()))
	var reader := read_text(path, bytes.get_string_from_utf8())
	if extension == "import" and path.get_basename().get_extension().to_lower() in MODELS:
		_add_imported_uses(reader)
	return reader


## As [method read], for a text that the file at [param path] might have.
static func read_text(path: String, text: String) -> _Reader:
	var extension := path.get_extension().to_lower()
	var reader: _Reader
	if extension == "gd":
		reader = ScriptReader.new(path, text)
	elif extension in CODE:
		reader = CReader.new(path, text)
	elif extension in CONFIGS or extension in ["import", "escn"]:
		reader = ConfigReader.new(path, text)
	elif AssetReader.knows(extension) or extension == "glb":
		reader = AssetReader.new(path, text)
	else:
		reader = _Reader.new(path, text)
	reader.read()
	return reader


## The uses in a text that are surely paths, in order.
static func find(path: String, text: String) -> Array[_Use]:
	return read_text(path, text).uses.filter(_is_path)


static func in_script(path: String, tokens: _ScriptTokens) -> Array[_Use]:
	var reader := ScriptReader.new(path, tokens.source)
	reader.tokens = tokens
	reader.read()
	return reader.uses.filter(_is_path)


## The paths and uids that a script preloads or extends.
static func preloads(path: String, tokens: _ScriptTokens) -> PackedStringArray:
	var targets := PackedStringArray()
	var is_string := func(index: int) -> bool:
		return tokens.kind(index + 1) == _ScriptTokens._Kind.STRING
	if tokens.firsts.has("preload") or Array(tokens.find("extends")).any(is_string):
		for use in in_script(path, tokens):
			if use.kind == _Use._Kind.PRELOAD:
				targets.append(use.target)
	return targets


## The text for a file that moves from [param path], once [param new_path_of] has been applied to
## it and to all that it names.
static func rewrite(path: String, text: String, new_path_of: Callable) -> String:
	return rewritten(read_text(path, text), new_path_of, [], [])


## As [method rewrite]. The uses that had to change are added to one of the two lists.
static func rewritten(
	reader: _Reader, new_path_of: Callable, mended: Array[_Use], left: Array[_Use]
) -> String:
	var folder := str(new_path_of.call(reader.file)).get_base_dir()
	var pieces := PackedStringArray()
	var done := 0
	for use: _Use in reader.uses.filter(_is_path):
		var target: String = new_path_of.call(use.target)
		var if_unchanged := use.target
		if not use.relative_path.is_empty():
			if_unchanged = folder.path_join(use.relative_path).simplify_path()
		if target == if_unchanged:
			continue
		var can_write := not reader.text.is_empty() and use.start >= done
		var written := use.spell(target, folder, reader.text[use.start - 1]) if can_write else ""
		(mended if written else left).append(use)
		if written:
			pieces.append(reader.text.substr(done, use.start - done) + written)
			done = use.end
	return "".join(pieces) + reader.text.substr(done)


static func _is_path(use: _Use) -> bool:
	return use.is_path()


static func _fixed(reader: _Reader) -> _Reader:
	reader.text = ""
	return reader


# It starts with the text of a .gltf file, whose length is at byte 12.
static func _read_glb(path: String, access: FileAccess) -> _Reader:
	var head := access.get_buffer(20)
	var is_glb := head.size() == 20 and head.slice(16).get_string_from_ascii() == "JSON"
	var json := access.get_buffer(mini(head.decode_u32(12), access.get_length()) if is_glb else 0)
	return _fixed(read_text(path, json.get_string_from_utf8()))


# They are guesses, since the next import may make such a file anew, or take another.
static func _add_imported_uses(reader: _Reader) -> void:
	var imported := reader.text.get_slice('\npath="', 1).get_slice('"', 0)
	if not ResourceFormat.is_binary(imported) or not FileAccess.file_exists(imported):
		return
	for entry in ResourceLoader.get_dependencies(imported):
		var target := entry.get_slice("::", entry.get_slice_count("::") - 1)
		reader.uses.append(_Use.new(reader.file, _Use._Kind.IMPORT, target))
		reader.uses[-1].is_certain = false
