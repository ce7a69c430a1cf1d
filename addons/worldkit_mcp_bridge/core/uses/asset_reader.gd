@tool
extends "reader.gd"
## The uses in models and fonts that are kept as text. They name their other files by relative
## paths, which Godot's importers follow.

## By ending. Group 1 is the path.
static var _patterns: Dictionary[String, RegEx] = {
	"dae": RegEx.create_from_string(r"<init_from>\s*(?:<ref>\s*)?([^<>]+\.\w+)\s*<"),
	"fnt": RegEx.create_from_string(r'(?m)^page\b.*?\bfile="([^"]+)"'),
	"gltf": RegEx.create_from_string(r'"uri"\s*:\s*"(?!data:)([^"]+)"'),
	"mtl":
	RegEx.create_from_string(
		r"(?mi)^[ \t]*(?:map_\w+|bump|disp|norm)[ \t]+(?:-bm \S+ +)?(.*?\S)(?: +-bm .*)?\s*$"
	),
	"obj": RegEx.create_from_string(r"(?m)^[ \t]*mtllib[ \t]+(.*\S)"),
}


static func knows(extension: String) -> bool:
	return _patterns.has(extension)


func _find_uses() -> void:
	_plain_kind = _Kind.IMPORT
	var extension := file.get_extension().to_lower().replace("glb", "gltf")
	var is_uri := extension in ["gltf", "dae"]
	for found in _patterns[extension].search_all(text):
		var written := found.get_string(1)
		var meant := written.replace("\\/", "/").replace("\\", "/")
		meant = meant.uri_file_decode() if is_uri else meant
		var use := _add_string(found.get_start(1), written, meant, file.get_base_dir())
		if use != null:
			use.must_be_relative = not use.relative_path.is_empty()
			use.spelling = _Spelling.URI if is_uri and use.must_be_relative else _Spelling.PLAIN
			use.special = '"'
