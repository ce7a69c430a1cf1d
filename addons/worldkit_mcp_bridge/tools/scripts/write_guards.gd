@tool
extends RefCounted
## What keeps a text from being written to a file: unsaved work, the file's kind, and the harm that
## the editor would come to by reading it.

const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const Limits := preload("../../generated/limits.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const Nesting := preload("../../core/text/nesting.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const PackedData := preload("../../shared/values/packed_data.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const Settings := preload("../../editor/settings/settings.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const TextFiles := preload("../../editor/files/text_files.gd")


static func allow(path: String, text: String, scenes: _OpenScenes, reply: _Reply) -> bool:
	var real := "res://" + ProjectPaths.real_inside(path).trim_suffix("/")
	if not FileEdits.check_writable(path, reply) or not _check_kind(real, reply):
		return false
	for file: String in [path, real]:
		TextFiles.check_no_unsaved_edits(file, reply)
		if scenes.has_unsaved_work(file) or LoadedResources.is_edited(file):
			var fault := "%s has unsaved changes in the editor. Save them first, or edit it there."
			reply.fail(Codes.UNSAVED_CHANGES, fault % file)
	if reply.failed:
		return false
	var extension := real.get_extension().to_lower()
	if Compilers.can_check(real):
		Nesting.allows(text, extension != "gd", reply, TextFiles.read_saved.bind(path))
	elif ResourceFormat.is_text(real):
		_check_resource(text, reply)
	elif real.nocasecmp_to(SettingsFile.PATH) == 0:
		_check_settings(text, reply)
	elif extension == "svg":
		_check_picture(text, reply)
	return not reply.failed


static func _check_kind(path: String, reply: _Reply) -> bool:
	var is_media := path.get_extension().to_lower() not in ["svg", "uid"]
	is_media = is_media and not PathLiterals.can_hold(path)
	var file := FileAccess.open(path, FileAccess.READ)
	var start := PackedByteArray() if file == null else file.get_buffer(4096)
	var is_code := path.get_extension() in Compilers.EXTENSIONS
	if is_media or ResourceFormat.is_binary(path) or (start.has(0) and not is_code):
		var text := "%s is no text file. Write an image as .svg, and a resource as .tres."
		reply.fail(Codes.INVALID_PATH, text % path)
	return not reply.failed


static func _check_resource(text: String, reply: _Reply) -> void:
	if PackedData.is_cut_from(text):
		var advice := "Use edits, or read the whole data with start_line."
		reply.fail(Codes.INVALID_VALUE, "The text has <cut: …> in place of packed data. " + advice)
		return
	var depth := 0
	var others := RegEx.create_from_string(_SceneText._STRING + r'|[^][(){}"]++')
	var bare := others.sub(text, "", true)
	for bracket in bare if bare.length() > Limits.CODE_DEPTH else "":
		depth += 1 if bracket in "([{" else -1
		if depth > Limits.CODE_DEPTH:
			var fault := "Its values nest more than %d levels deep, and Godot could crash."
			reply.fail(Codes.TOO_LARGE, fault % Limits.CODE_DEPTH)
			return
	var scene := _SceneText.new(text)
	for section in scene.sections:
		var source := scene.source_of(section)
		if source != null:
			Nesting.allows(source.text(), source.name == "code", reply)


static func _check_settings(text: String, reply: _Reply) -> void:
	var parsed: Variant = SettingsFile.parse(text)
	if parsed == null or not text.contains("config_version"):
		var fault := "The project would not open with this text. Fix it, or use godot_set_setting."
		reply.fail(Codes.INVALID_VALUE, fault)
		return
	var next: Dictionary = parsed
	var saved: Variant = SettingsFile.parse(TextFiles.read_saved(SettingsFile.PATH))
	var now: Dictionary = {} if saved == null else saved
	for name: String in next.merged(now):
		var held: Variant = ProjectSettings.get_setting(name) if saved == null else now.get(name)
		if var_to_str(held) != var_to_str(next.get(name)):
			Settings.check_not_protected(name, reply)


# The importer draws it at its own size.
static func _check_picture(text: String, reply: _Reply) -> void:
	var parser := XMLParser.new()
	if text.is_empty() or parser.open_buffer(text.to_utf8_buffer()) != OK:
		return
	while parser.read() == OK:
		if parser.get_node_type() == XMLParser.NODE_ELEMENT:
			var box := parser.get_named_attribute_value_safe("viewBox").split_floats(" ", false)
			var size := Vector2(box[2], box[3]) if box.size() == 4 else Vector2.ONE
			for axis in 2:
				var given := parser.get_named_attribute_value_safe("height" if axis else "width")
				size[axis] = given.to_float() if given.to_float() > 0 else size[axis]
			if size.x * size.y > Limits.IMAGE_PIXELS:
				var fault := "It would have %d × %d pixels; the limit is %d. Make it smaller."
				reply.fail(Codes.TOO_LARGE, fault % [size.x, size.y, Limits.IMAGE_PIXELS])
			return
