@tool
extends RefCounted
## Finds the string literals by which a text file names other files. Godot's own list of
## dependencies leaves out scripts, exported paths and settings.

const SCRIPTS: Array[String] = ["gd", "cs"]
const SHADERS: Array[String] = ["gdshader", "gdshaderinc"]
const CONFIGS: Array[String] = ["tscn", "tres", "godot", "cfg", "gdextension", "json"]

const _TEXT := r"""(?:(?!\k<quote>)[^\\]|\\[\s\S])*+"""
const _ABSOLUTE := r"""\*?(?<path>(?:res|uid)://%s)\k<quote>""" % _TEXT
const _RELATIVE := r"""(?<relative>%s)\k<quote>""" % _TEXT
const _LOAD := r"""(?<![\w.])load\((?=\s*["'][^"'\n]*["']\s*\))"""
const _SKIP := "(*SKIP)(*FAIL)"
const _GD_LEAD := r"(?:\bpreload\s*\(|@icon\s*\(|\bextends|%s)\s*r?" % _LOAD
const _STRING := r'"(?:[^"\\]++|\\[\s\S])*+"'
# Comments and other strings, whose content is passed over.
const _GD_PROSE := r'#.*|"""[\s\S]*?"""|' + _STRING + r"|'(?:[^'\\]++|\\[\s\S])*+'"
const _C_PROSE := r"//.*|/\*[\s\S]*?\*/|'(?:[^'\\]|\\.)'|" + _STRING
const _CONFIG_PROSE := r"(?m)^[ \t]*;.*|" + _STRING

static var _in_gd := _pattern(_GD_LEAD, "[\"']", _GD_PROSE)
static var _in_c := _pattern(r"#include\s*", '"', _C_PROSE)
static var _in_config := _pattern(r"\[ext_resource [^\n]*?\bpath=", '"', _CONFIG_PROSE)
# A built-in script or shader is one string of its scene, with its own quotes escaped.
static var _in_built_in := RegEx.create_from_string(r'\\"(?<path>(?:res|uid)://[^"\\\n]*)\\"')
static var _not_code := RegEx.create_from_string(_GD_PROSE)


static func can_hold(path: String) -> bool:
	var extension := path.get_extension().to_lower()
	return extension in SCRIPTS or extension in SHADERS or extension in CONFIGS


## The literals in the text of the file at [param path], in order. Each has the `start` and `end`
## of the path between its quotes, the res:// or uid:// `target`, and `is_relative`.
static func find(path: String, text: String) -> Array[Dictionary]:
	var extension := path.get_extension().to_lower()
	var pattern := _in_gd if extension == "gd" else (_in_config if extension in CONFIGS else _in_c)
	var hits := pattern.search_all(text)
	if extension in CONFIGS:
		hits.append_array(_in_built_in.search_all(text))
		hits.sort_custom(_is_earlier)
	var found: Array[Dictionary] = []
	for hit in hits:
		var group := "path" if hit.get_string("path") else "relative"
		var written := hit.get_string(group)
		var is_relative := not written.is_absolute_path()
		# A locale or a subresource may follow a colon.
		var suffix_at := -1 if is_relative else written.find(":", "res://".length())
		written = written if suffix_at < 0 else written.left(suffix_at)
		var target := written.c_unescape()
		if is_relative:
			# Unlike the others, load() starts at the project's root.
			is_relative = not hit.get_string().begins_with("load")
			var folder := path.get_base_dir() if is_relative else "res://"
			target = folder.path_join(target).simplify_path()
		var start := hit.get_start(group)
		var end := start + written.length()
		if written and target.left(6) in ["res://", "uid://"]:
			found.append({"start": start, "end": end, "target": target, "is_relative": is_relative})
	return found


## The text for a file that moves from [param path], once [param new_path_of] has been applied to
## it and to all that it names.
static func rewrite(path: String, text: String, new_path_of: Callable) -> String:
	var folder := str(new_path_of.call(path)).get_base_dir()
	var pieces := PackedStringArray()
	var done := 0
	for literal in find(path, text):
		var start: int = literal.start
		var end: int = literal.end
		var target: String = new_path_of.call(literal.target)
		var meant: String = literal.target
		if literal.is_relative:
			meant = folder.path_join(text.substr(start, end - start).c_unescape()).simplify_path()
		if target != meant:
			var quote := "'" if text[start - 1] == "'" else '"'
			pieces.append(text.substr(done, start - done) + target.replace(quote, "\\" + quote))
			done = end
	pieces.append(text.substr(done))
	return "".join(pieces)


## GDScript without its comments and strings.
static func code_of(source: String) -> String:
	return _not_code.sub(source, "", true)


# Any string that is an absolute path counts, and after [param lead] a relative one too.
static func _pattern(lead: String, quotes: String, prose: String) -> RegEx:
	var quote := "(?<quote>%s)" % quotes
	var parts := [lead, quote, _RELATIVE, quote, _ABSOLUTE, prose, _SKIP]
	return RegEx.create_from_string("(?J)%s%s%s|%s%s|(?:%s)%s" % parts)


static func _is_earlier(first: RegExMatch, second: RegExMatch) -> bool:
	return first.get_start() < second.get_start()
