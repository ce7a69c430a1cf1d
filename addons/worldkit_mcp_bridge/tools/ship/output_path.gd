@tool
extends RefCounted
## Chooses the path of a build, and makes sure that it is one that a build can have.

const Codes := preload("../../generated/codes.gd")
const _Preset := preload("preset.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const TypedSettings := preload("../../core/typed_settings.gd")
const Wording := preload("../../core/wording.gd")

const PACK := "pck"


## [param given] is a resolved path, or empty for the preset's own.
static func choose(preset: _Preset, given: String, reply: _Reply) -> String:
	var path := given if given else _stored(preset, reply)
	if reply.failed:
		return ""
	var extension := path.get_extension()
	var example := " Pass a path such as %s." % _usual(preset)
	if DirAccess.dir_exists_absolute(path) and extension not in ["app", "xcodeproj"]:
		reply.fail(Codes.INVALID_PATH, "%s is a folder." % path + example)
	elif path.contains("%20") or path != path.strip_edges():
		var text := 'Godot cannot export to a path with "%20", or with a space at its end.'
		reply.fail(Codes.INVALID_PATH, text + example)
	elif preset.platform != null and extension != PACK:
		if extension not in preset.platform.extensions and extension != preset.architecture():
			var text := "A build for %s cannot be named %s."
			reply.fail(Codes.INVALID_PATH, text % [preset.platform.name, path.get_file()] + example)
	var folder := path.get_base_dir()
	while folder != "res://" and not reply.failed:
		if FileAccess.file_exists(folder):
			reply.fail(Codes.INVALID_PATH, "%s is a file, and no folder." % folder + example)
		folder = folder.get_base_dir()
	return path


static func _stored(preset: _Preset, reply: _Reply) -> String:
	if preset.export_path.is_empty():
		return ProjectPaths.resolve(_usual(preset), reply)
	var root := ProjectSettings.globalize_path("res://")
	var stored := preset.export_path.replace("\\", "/").trim_prefix("res://")
	var absolute := (stored if stored.is_absolute_path() else root + stored).simplify_path()
	if absolute.begins_with(root):
		return ProjectPaths.resolve("res://" + absolute.trim_prefix(root), reply)
	var text := "The preset exports to %s, outside the project, where no tool writes. Pass a path"
	text += " such as %s; the preset keeps its own."
	reply.fail(Codes.INVALID_PATH, text % [Wording.quoted(preset.export_path), _usual(preset)])
	return ""


static func _usual(preset: _Preset) -> String:
	var extension := PACK if preset.platform == null else preset.platform.extensions[0]
	if preset.platform != null and preset.platform.system == "Linux":
		extension = preset.architecture()
	var title := "index" if extension == "html" else TypedSettings.text("application/config/name")
	return "res://build/%s/%s.%s" % [_plain(preset.name), _plain(title), extension]


static func _plain(title: String) -> String:
	var words := RegEx.create_from_string(r"[^\p{L}\p{N}]+").sub(title, " ", true).strip_edges()
	return words.to_lower().replace(" ", "_") if words else "game"
