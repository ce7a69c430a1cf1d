@tool
extends RefCounted
## Loads a scene from its file, whatever the editor has of it, and says why if that fails.

const Codes := preload("../../generated/codes.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const GitMarks := preload("../../core/text/git_marks.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneText := preload("../../core/text/scene_text.gd")
const Uids := preload("../../core/uids.gd")
const Wording := preload("../../core/wording.gd")


## The res:// form of a path at which a scene may be written.
static func resolve_target(given: String, reply: _Reply) -> String:
	var path := ProjectPaths.resolve(given, reply)
	if not reply.failed and not ResourceFormat.is_scene(path):
		reply.fail(Codes.INVALID_PATH, "%s is no scene file. End it in .tscn or .scn." % path)
	return path


## Reads the file anew, without Godot's cache.
static func read(path: String, reply: _Reply) -> PackedScene:
	if not ResourceLoader.exists(path, "PackedScene"):
		var text := "%s is not a scene. Name a .tscn or .scn file, or import the model first."
		reply.fail(Codes.LOAD_FAILED, text % path)
		return null
	if not check_merged(path, reply):
		return null
	var watch := _ErrorWatch.new()
	watch.start()
	var scene := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE) as PackedScene
	var errors := watch.stop()
	if scene == null or not scene.can_instantiate():
		var cause: String = " " + errors[0].message if errors else ""
		cause += SceneText.mark_complaint(path)
		reply.fail(Codes.LOAD_FAILED, "%s cannot be loaded as a scene. Fix it.%s" % [path, cause])
		return null
	return scene


## Godot may load both sides of a conflict, and a save would then hide it. For resources too.
static func check_merged(path: String, reply: _Reply) -> bool:
	var text := FileAccess.get_file_as_string(path) if ResourceFormat.is_text(path) else ""
	var line := GitMarks.conflict_line(text)
	if line > 0:
		reply.fail(Codes.LOAD_FAILED, "%s, line %d: %s" % [path, line, GitMarks.CONFLICT_ADVICE])
	return line == 0


## As [method read], for a scene that is to be edited: it must have all that it refers to.
static func read_whole(path: String, reply: _Reply) -> PackedScene:
	var scene := read(path, reply)
	var missing := PackedStringArray() if scene == null else missing_dependencies(path)
	if not missing.is_empty():
		var text := (
			"%s needs %s, which Godot cannot load, so saving would drop it."
			+ " Restore or import that first."
		)
		reply.fail(Codes.LOAD_FAILED, text % [path, Wording.listed(missing)])
	return null if reply.failed else scene


## The files that the scene refers to and Godot cannot load. Cheap while the scene is loaded.
static func missing_dependencies(path: String) -> PackedStringArray:
	var missing := PackedStringArray()
	for file in Uids.dependencies(path):
		if ResourceLoader.has_cached(file):
			continue
		var is_scene := ResourceFormat.is_scene(file)
		if not ResourceLoader.exists(file) or (not is_scene and load(file) == null):
			missing.append(file)
	return missing
