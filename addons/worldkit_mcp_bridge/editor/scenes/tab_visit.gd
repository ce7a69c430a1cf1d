@tool
extends RefCounted
## A short stay in another scene's tab, since Godot edits, undoes and saves only the scene that it
## shows. Afterwards the person's tab, selection, inspector and workspace are as they were.
##
## Each change of tabs gets a frame, at whose end the editor and the addon catch up with it.

const Codes := preload("../../generated/codes.gd")
const _OpenScenes := preload("open_scenes.gd")
const Selection := preload("../state/selection.gd")
const _Task := preload("../state/task.gd")

## The scene had no tab before.
var has_opened := false

var _scenes: _OpenScenes
var _task: _Task
var _path := ""
var _home: WeakRef
var _home_path := ""
var _home_identity := 0
var _workspace := _shown_workspace()
## By path, since Godot builds a scene anew when one that it instances has changed.
var _selected: Array[NodePath] = []
var _inspected_node := NodePath()
var _inspected_resource: Resource


func _init(scenes: _OpenScenes, task: _Task) -> void:
	_scenes = scenes
	_task = task
	var root := EditorInterface.get_edited_scene_root()
	var inspected := EditorInterface.get_inspector().get_edited_object()
	_home = weakref(root)
	_inspected_resource = inspected as Resource
	if root == null:
		return
	_home_path = root.scene_file_path
	_home_identity = scenes.identity(root)
	for node in Selection.nodes(root):
		_selected.append(root.get_path_to(node))
	if inspected == root or (inspected is Node and root.is_ancestor_of(inspected as Node)):
		_inspected_node = root.get_path_to(inspected as Node)


## Makes [param path] the edited scene. Call [method leave] also if that fails.
func enter(path: String) -> bool:
	if path == _home_path:
		return true
	_path = path
	has_opened = _scenes.root_of(path) == null
	if _scenes.open(path, _task) and await _task.next_frame("the scene to open"):
		if EditorInterface.get_edited_scene_root() != _scenes.root_of(path):
			var text := "The user changed tabs just then, so nothing was changed. Try again."
			_task.fail(Codes.EDITOR_BUSY, text)
	return not _task.failed


## [param closes] a tab that the visit opened, unless it has unsaved work.
func leave(closes := false) -> void:
	# What the call did stays, so it must not be answered as if it had run out of time.
	_task.deadline_msec = _Task.NO_DEADLINE
	var visited := _scenes.root_of(_path) if _path else null
	if closes and has_opened and visited != null and not _scenes.has_unsaved_work(_path):
		_scenes.close(_path)
		await _task.skip_frame()
	if _path and _home_root() not in [null, EditorInterface.get_edited_scene_root()]:
		_scenes.show(_home_root())
		await _task.skip_frame()
	var root := EditorInterface.get_edited_scene_root()
	if root != null and root.scene_file_path == _home_path and _home_identity != 0:
		if _path:
			_scenes.keep_identity(root, _home_identity)
		await _restore_selection(root)
		_restore_inspector(root)
	elif _inspected_resource != null:
		EditorInterface.inspect_object(_inspected_resource, "", true)
	if _workspace and _shown_workspace() != _workspace:
		EditorInterface.set_main_screen_editor(_workspace)


func _home_root() -> Node:
	var root: Node = _home.get_ref()
	return _scenes.root_of(_home_path) if root == null and _home_path else root


func _restore_selection(root: Node) -> void:
	var nodes: Array[Node] = []
	for path in _selected:
		if root.has_node(path):
			nodes.append(root.get_node(path))
	if Selection.nodes(root) != nodes:
		EditorInterface.get_selection().clear()
		for node in nodes:
			EditorInterface.get_selection().add_node(node)
		# The Scene dock then shows them in the inspector.
		await _task.skip_frame()


func _restore_inspector(root: Node) -> void:
	var wanted: Object = _inspected_resource
	if not _inspected_node.is_empty():
		wanted = root.get_node_or_null(_inspected_node)
	if wanted != null and EditorInterface.get_inspector().get_edited_object() != wanted:
		EditorInterface.inspect_object(wanted, "", wanted is Resource)


# Godot chooses between these two for each scene, and leaves any other alone.
static func _shown_workspace() -> String:
	if (EditorInterface.get_editor_viewport_2d().get_parent() as Control).is_visible_in_tree():
		return "2D"
	var view_3d := EditorInterface.get_editor_viewport_3d().get_parent() as Control
	return "3D" if view_3d.is_visible_in_tree() else ""
