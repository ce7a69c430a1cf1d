@tool
extends RefCounted
## Decides whether a path use may be rewritten: the change must be saved, and reach no other scene.

const Disk := preload("../../core/disk.gd")
const _FileIndex := preload("../files/file_index.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const NodeEdits := preload("../undo/node_edits.gd")
const _NodeLink := preload("../node_paths/node_link.gd")
const _NodeOrigins := preload("../nodes/node_origins.gd")
const _Obstacles := preload("obstacles.gd")
const Persistence := preload("../nodes/persistence.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../files/text_files.gd")
const _ValueUse := preload("../node_paths/value_use.gd")

var _root: Node
var _files: _FileIndex
var _obstacle_by_file: Dictionary[String, String] = {}
## Given a scene and a script, tells whether that scene needs the same changes in it.
var _is_in_step: Callable


func _init(root: Node, files: _FileIndex) -> void:
	_root = root
	_files = files


static func extends_script(script: Script, base: Script) -> bool:
	while script != null and script != base:
		script = script.get_base_script()
	return script != null


## The same rules, except that a scene for which [param is_in_step] holds is no other user.
func sparing(is_in_step: Callable) -> _Obstacles:
	var other := new(_root, _files)
	other._is_in_step = is_in_step
	return other


## Why the path of [param link] must stay as it is; empty if it may change.
func of(link: _NodeLink) -> String:
	var use := link.use
	if not use.obstacle.is_empty():
		return use.obstacle
	if use is _ValueUse and use.file in ["", _root.scene_file_path]:
		var is_saved := Persistence.check_node(_root, link.user, _Reply.new())
		return "" if is_saved else "This scene does not save changes to the node that holds it."
	return of_file(use.file)


## Why no path in the file may change; empty if one may.
func of_file(file: String) -> String:
	if not _obstacle_by_file.has(file):
		_obstacle_by_file[file] = _file_obstacle(file)
	return _obstacle_by_file[file]


func _file_obstacle(file: String) -> String:
	if file.is_empty() or file.get_slice("::", 0) == _root.scene_file_path:
		for script in EditorInterface.get_script_editor().get_open_scripts():
			if script.resource_path == file:
				return "The built-in script is open in the script editor."
		return ""
	var is_editable := file.get_extension() == "gd" or ResourceFormat.is_resource(file)
	if not is_editable or FileAccess.file_exists(file + ".import"):
		return "It is stored in a file that saving this scene does not write."
	if TextFiles.has_unsaved_edits(file):
		return "The script has unsaved edits."
	if _is_in_step.is_valid() and Disk.is_read_only(file):
		return "The file is read-only."
	if file.get_extension() == "gd" and not TextFiles.is_utf8(file):
		return "The script is not UTF-8, so writing it would damage it."
	if not LoadedResources.prepare_edit(file):
		return "The file changed on disk since the editor loaded it."
	var other := _other_user(file, {})
	return "" if other.is_empty() else "The file is also used by %s." % other


# Another user of the file, or nothing. A subclass or a resource that uses it counts only if
# something other than this scene uses that in turn.
func _other_user(file: String, seen: Dictionary) -> String:
	seen[file] = true
	var script := load(file) as Script if file.get_extension() == "gd" else null
	var users := _files.dependants(file)
	if script != null:
		users = users + _users_by_class_name(script) + _open_scenes_with(script)
	for user in users:
		if user == _root.scene_file_path or seen.has(user):
			continue
		if _is_spared(user, str(seen.keys()[0])):
			continue
		var is_go_between := ResourceFormat.is_resource(user)
		if script != null:
			var is_script := user.get_extension() == "gd"
			is_go_between = is_script and extends_script(load(user) as Script, script)
		var other := _other_user(user, seen) if is_go_between else user
		if not other.is_empty():
			return other
	return ""


func _is_spared(scene: String, file: String) -> bool:
	if not _is_in_step.is_valid() or file.get_extension() != "gd":
		return false
	return _is_in_step.call(scene, load(file))


# Naming the class as a type puts the script on no node.
func _users_by_class_name(script: Script) -> PackedStringArray:
	var users := PackedStringArray()
	for file in _files.class_users(script.resource_path):
		var tokens := _ScriptTokens.new(TextFiles.read_saved(file))
		for index in tokens.find(script.get_global_name()):
			if tokens.text(index - 1) == "extends" or tokens.matches(index + 1, [".", "new"]):
				users.append(file)
				break
	return users


# Another tab may have been given the script since it was saved.
func _open_scenes_with(script: Script) -> PackedStringArray:
	var users := PackedStringArray()
	for root in EditorInterface.get_open_scene_roots():
		if root == _root or root == null:
			continue
		var origins := _NodeOrigins.new(root)
		for node in NodeEdits.branch(root):
			var attached: Script = node.get_script()
			if extends_script(attached, script) and origins.sources_of(node).is_empty():
				users.append(root.scene_file_path if root.scene_file_path else "an unsaved scene")
				break
	return users
