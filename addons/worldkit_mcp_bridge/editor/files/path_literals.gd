@tool
extends RefCounted
## Finds and rewrites path literals: the strings by which a text file names other files. Godot's
## own list of dependencies leaves out scripts, exported paths and settings.
##
## Any string that is a res:// or uid:// path counts. A relative path counts only where Godot takes
## it for a file, as in `preload`.

const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _SceneValue := preload("../../core/text/scene_value.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const CODE: Array[String] = ["gd", "cs", "gdshader", "gdshaderinc"]
const CONFIGS: Array[String] = ["tscn", "tres", "godot", "cfg", "gdextension", "json"]
const SCHEMES: Array[String] = ["res://", "uid://"]

## The strings of C# and of shaders, outside comments. Group 1 is an #include, group 2 the content.
static var _c_string := RegEx.create_from_string(
	r"(?://.*|/\*[\s\S]*?\*/|'(?:[^'\\]|\\.)')(*SKIP)(*FAIL)|(#include\s*)?"
	+ r'(?|@\$?"((?:[^"]++|"")*+)"|"((?:[^"\\]++|\\[\s\S])*+)")'
)
static var _quoted_in_string := RegEx.create_from_string(r'\\"((?:res|uid)://[^"\\\n]*)\\"')
static var _escape := RegEx.create_from_string(r"\\u[[:xdigit:]]{4}|\\.")


class _Literal:
	## The offsets of the path, between its quotes.
	var start: int
	var end: int
	## The res:// or uid:// path that it means.
	var target: String
	## What it says, if that starts at the folder of its own file; otherwise empty.
	var relative_path := ""
	## Its script cannot be compiled without the file.
	var is_preloaded := false
	## It is in a built-in script, which is itself a string of a scene.
	var is_built_in := false


static func can_hold(path: String) -> bool:
	var extension := path.get_extension().to_lower()
	return extension in CODE or extension in CONFIGS


## The literals in the text of the file at [param path], in order.
static func find(path: String, text: String) -> Array[_Literal]:
	var extension := path.get_extension().to_lower()
	if extension == "gd":
		return in_script(path, _ScriptTokens.new(text))
	if extension in CONFIGS:
		return _in_config(path, text)
	var found: Array[_Literal] = []
	for hit in _c_string.search_all(text):
		var folder := path.get_base_dir() if hit.get_start(1) >= 0 else ""
		_add(found, hit.get_start(2), hit.get_string(2), hit.get_string(2).c_unescape(), folder)
	return found


static func in_script(path: String, tokens: _ScriptTokens) -> Array[_Literal]:
	var found: Array[_Literal] = []
	for index in tokens.find_kind(_ScriptTokens._Kind.STRING):
		# The function that is given the string, or else the word before it.
		var taker := tokens.text(index - 2 if tokens.text(index - 1) == "(" else index - 1)
		var folder := path.get_base_dir() if taker in ["preload", "extends", "@icon"] else ""
		if taker == "load" and tokens.text(index - 3) != "." and tokens.text(index + 1) == ")":
			folder = "res://"
		if folder.is_empty() and not tokens.text(index).contains("://"):
			continue
		var start := tokens.content_offset(index)
		if _add(found, start, tokens.content(index), tokens.value(index), folder):
			found[-1].is_preloaded = taker in ["preload", "extends"]
			# Unlike the others, load() starts at the project's root, wherever its script is.
			if taker == "load":
				found[-1].relative_path = ""
	return found


## The text for a file that moves from [param path], once [param new_path_of] has been applied to
## it and to all that it names.
static func rewrite(path: String, text: String, new_path_of: Callable) -> String:
	var folder := str(new_path_of.call(path)).get_base_dir()
	var pieces := PackedStringArray()
	var done := 0
	for literal in find(path, text):
		var target: String = new_path_of.call(literal.target)
		var if_unchanged := literal.target
		if not literal.relative_path.is_empty():
			if_unchanged = folder.path_join(literal.relative_path).simplify_path()
		if target != if_unchanged:
			var quote := "'" if text[literal.start - 1] == "'" else '"'
			var written := target.replace(quote, "\\" + quote)
			if literal.is_built_in:
				written = written.replace("\\", "\\\\").replace('"', '\\"')
			pieces.append(text.substr(done, literal.start - done) + written)
			done = literal.end
	return "".join(pieces) + text.substr(done)


static func _in_config(path: String, text: String) -> Array[_Literal]:
	var found: Array[_Literal] = []
	var script_starts := PackedInt32Array()
	var head := _declarations(text) if ResourceFormat.is_text(path) else ""
	var scene := _SceneText.new(head, path, true)
	for section in scene.sections:
		var source := scene.source_of(section)
		if source != null and source.name == "script/source":
			script_starts.append(source.start)
			found.append_array(_in_built_in_script(path, source))
		elif section.kind == "ext_resource" and section.attribute("path", "/").is_relative_path():
			_add_value(found, scene.attribute_value(section, "path"), path.get_base_dir())
	# These are found even in a scene that cannot be read, such as one with a merge conflict.
	for value in _SceneValue.whole(text).strings_with_paths():
		if not script_starts.has(value.start) and not _add_value(found, value, ""):
			# The string may be code, such as a built-in shader.
			for hit in _quoted_in_string.search_all(value.written):
				var quoted := hit.get_string(1)
				_add(found, value.start + hit.get_start(1), quoted, quoted, "")
	found.sort_custom(func(a: _Literal, b: _Literal) -> bool: return a.start < b.start)
	return found


# The start of a scene's text, as far as it can hold external resources and built-in scripts.
# Reading the rest as sections would take ten times as long as finding its strings.
static func _declarations(text: String) -> String:
	var end := text.find("\n[", maxi(text.rfind("[ext_resource"), 0))
	return text if end < 0 or text.contains("script/source") else text.left(end)


static func _in_built_in_script(path: String, source: _SceneValue) -> Array[_Literal]:
	var found := in_script(path, _ScriptTokens.new(source.text()))
	# For each character that the scene's escapes add, the offset in the script where they do.
	var added := PackedInt32Array()
	for escape in _escape.search_all(source.written, 1):
		var at := escape.get_start() - 1 - added.size()
		var written := escape.get_string()
		for extra in written.length() - _SceneValue.unquoted('"%s"' % written).length():
			added.append(at)
	for literal in found:
		literal.start += source.start + 1 + added.bsearch(literal.start)
		literal.end += source.start + 1 + added.bsearch(literal.end)
		literal.is_built_in = true
	return found


static func _add_value(found: Array[_Literal], value: _SceneValue, folder: String) -> bool:
	return _add(found, value.start + 1, value.written.substr(1).left(-1), value.text(), folder)


# Adds the string if it names a file. [param meant] is [param written] without its escapes. A
# relative path starts at [param folder], and does not count if that is empty.
static func _add(
	found: Array[_Literal], start: int, written: String, meant: String, folder: String
) -> bool:
	var literal := _Literal.new()
	literal.start = start
	literal.end = start + written.length()
	# An autoload's path has a star before it.
	if written.trim_prefix("*").left(6) in SCHEMES:
		literal.start += 1 if written.begins_with("*") else 0
		# A locale or a subresource may follow a colon.
		var suffix_at := written.find(":", 6)
		literal.end = literal.end if suffix_at < 0 else start + suffix_at
		literal.target = ":".join(meant.trim_prefix("*").split(":").slice(0, 2))
	elif folder and meant and meant.is_relative_path():
		literal.relative_path = meant
		literal.target = folder.path_join(meant).simplify_path()
	if literal.target.left(6) not in SCHEMES:
		return false
	found.append(literal)
	return true
