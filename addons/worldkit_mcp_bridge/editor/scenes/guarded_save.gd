@tool
extends RefCounted
## One save by the editor, as for Ctrl+S or Play. Left to itself, Godot would also write files that
## nobody edited, bring back deleted ones, and not tell which it wrote or that the disk is full.

const CleanTabs := preload("../files/clean_tabs.gd")
const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const HeldVersions := preload("../files/held_versions.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const LoadedTexts := preload("../files/loaded_texts.gd")
const _OpenScenes := preload("open_scenes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFiles := preload("../files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SaveHook := preload("../files/save_hook.gd")
const SceneTabs := preload("../internals/scene_tabs.gd")
const TextBuffers := preload("../internals/text_buffers.gd")
const TextFiles := preload("../files/text_files.gd")
const Wording := preload("../../core/wording.gd")

## Every file that was written, also if the save failed at another.
var written := PackedStringArray()

var _scenes: _OpenScenes
var _reply: _Reply
var _has_person_edited: bool
## The files to leave alone, whatever Godot holds of them.
var _left_alone := PackedStringArray()
## Those of the files that Godot has handed over which could not be written.
var _unwritten: Dictionary[String, Resource] = {}
var _skipped := PackedStringArray()
var _problems := PackedStringArray()


func _init(scenes: _OpenScenes, reply: _Reply) -> void:
	_scenes = scenes
	_reply = reply
	_has_person_edited = scenes.shared_files.has_person_edited


## [param save] has the editor save. [param target] is a scene to write in any case; the other open
## ones are written only if they have unsaved work and still have their file. Call
## [method TextFiles.load_as_for_saving] first, and then ask what the save would lose.
func run(save: Callable, target := "") -> bool:
	var unsaved_roots: Dictionary[String, Node] = {}
	for root in EditorInterface.get_open_scene_roots():
		var path := root.scene_file_path
		if _scenes.has_unsaved_work(path):
			unsaved_roots[path] = root
		if path != target and not (unsaved_roots.has(path) and FileAccess.file_exists(path)):
			_left_alone.append(path)
	_spare_default_environment()
	if _save_buffers():
		var tabs := CleanTabs.new()
		var hook := SaveHook.new()
		tabs.hold()
		hook.start(_take)
		save.call()
		hook.stop()
		HeldVersions.unwritten.clear()
		tabs.release()
	for path in _scenes.losses.finish_saves(_reply, written):
		if not written.has(path):
			written.append(path)
	# Godot takes all that it handed over for saved.
	for path in unsaved_roots:
		if (_unwritten.has(path) or _skipped.has(path)) and is_instance_valid(unsaved_roots[path]):
			SceneTabs.mark_unsaved(unsaved_roots[path])
	for path in _unwritten:
		EditorInterface.set_object_edited(_unwritten[path], _unwritten[path] is not PackedScene)
	if _problems:
		var text := "%s The editor still has those changes." % " ".join(_problems.slice(0, 3))
		text += " These were written: %s." % Wording.listed(written) if written else ""
		_reply.fail(Codes.WRITE_FAILED, text)
	return _problems.is_empty()


# Godot writes it with every scene, edited or not.
func _spare_default_environment() -> void:
	var world := EditorInterface.get_base_control().get_tree().root.world_3d
	var environment := world.fallback_environment
	if environment != null and not LoadedResources.is_edited(environment.resource_path):
		_left_alone.append(environment.resource_path)


# Godot would reformat them, and writes plain text files past its savers.
func _save_buffers() -> bool:
	var saved := PackedStringArray()
	for path in TextFiles.unsaved_paths():
		if not path.contains("::") and not ResourceFormat.is_resource_or_scene(path):
			if _check_writable(path):
				var error := TextFiles.save_buffer(path)
				if error == OK:
					saved.append(path)
				else:
					_problems.append(Disk.explain(path, error))
	if saved:
		_reply.warn("The user's unsaved edits of %s were saved too." % Wording.listed(saved))
	written.append_array(saved)
	return _problems.is_empty()


func _take(resource: Resource, path: String, flags: int) -> void:
	if _unwritten.has(path) or not _should_write(resource, path):
		_skipped.append(path)
		HeldVersions.unwritten.append(path)
		return
	var outcome := _Reply.new()
	var error := FAILED
	if _check_writable(path):
		error = ResourceFiles.write(resource, path, flags, outcome)
	if error == OK and not written.has(path):
		written.append(path)
	elif error not in [OK, ERR_FILE_UNRECOGNIZED]:
		_unwritten[path] = resource
		HeldVersions.unwritten.append(path)
	if outcome.failed:
		_problems.append(outcome.message)
	for warning in outcome.warnings:
		_reply.warn(warning)


func _should_write(resource: Resource, path: String) -> bool:
	if _left_alone.has(path) or ProjectPaths.is_off_limits(path):
		return false
	# A scene that is to be saved, or something that another plugin saves.
	if resource is PackedScene or resource.resource_path != path:
		return true
	if FileAccess.file_exists(path + ".import"):
		return false
	var is_code := resource is Script or resource is Shader or resource is ShaderInclude
	is_code = is_code and not ResourceFormat.is_resource(path)
	if not FileAccess.file_exists(path):
		return not is_code and _should_bring_back(resource, path)
	if is_code:
		var has_tab := TextBuffers.all().has(path)
		return not has_tab and LoadedTexts.differs(path, TextFiles.read_saved(path))
	return not LoadedResources.is_as_on_disk(resource)


# Only for edits that would otherwise be lost.
func _should_bring_back(resource: Resource, path: String) -> bool:
	var has_folder := DirAccess.dir_exists_absolute(path.get_base_dir())
	if has_folder and (_has_person_edited or LoadedResources.has_true_marks(resource)):
		return true
	_reply.warn("%s is deleted on disk and stays so, with any edits that it had." % path)
	return false


func _check_writable(path: String) -> bool:
	if Disk.is_read_only(path):
		_problems.append("%s is read-only. The user can unlock it." % path)
	return not Disk.is_read_only(path)
