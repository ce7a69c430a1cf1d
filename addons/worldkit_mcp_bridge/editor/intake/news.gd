@tool
extends RefCounted
## What replies say of changes on disk. Each client hears once of what was reloaded, and with every
## reply of what the editor still has otherwise than the disk.

const _Activity := preload("../state/activity.gd")
const _Client := preload("../state/client.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _Reloading := preload("reloading.gd")
const _Reply := preload("../../core/reply.gd")
const TextFiles := preload("../files/text_files.gd")
const _Trouble := _Reloading._Trouble
const Wording := preload("../../core/wording.gd")

const KEPT_ITEMS := 6
const TOLD_TROUBLES := 4

var _activity: _Activity
var _scenes: _OpenScenes
## A client's id → what it has yet to hear.
var _untold: Dictionary[String, Array] = {}
var _troubles: Dictionary[String, _Trouble] = {}
## What was in the way when those were last tried.
var _obstacles := []


func _init(activity: _Activity, scenes: _OpenScenes) -> void:
	_activity = activity
	_scenes = scenes


func subscribe(client: _Client) -> void:
	_untold.get_or_add(client.id, [])


func add(text: String) -> void:
	for items: Array in _untold.values():
		items.erase(text)
		items.append(text)
		if items.size() > KEPT_ITEMS:
			items.pop_front()


func add_report(reloading: _Reloading) -> void:
	if reloading.reloaded:
		add("Reloaded after a change on disk: %s." % Wording.listed(reloading.reloaded.keys()))
	if reloading.gone:
		var text := "Gone from disk, though the editor had loaded it: %s."
		add(text % Wording.listed(reloading.gone))
	var failures := reloading.failures()
	for failure in failures.slice(0, 2):
		add(failure)
	if failures.size() > 2:
		add("%d more changed files fail; godot_check lists them." % (failures.size() - 2))


## [param paths] have just been tried.
func replace_troubles(paths: PackedStringArray, reloading: _Reloading) -> void:
	for path in paths:
		var trouble: _Trouble = reloading.troubles.get(path)
		if trouble != null and _troubles.has(path) and _troubles[path].text == trouble.text:
			trouble.told = _troubles[path].told
		_troubles.erase(path)
	_troubles.merge(reloading.troubles)
	if _troubles.keys().all(paths.has) or _obstacles.is_empty():
		_obstacles = _current_obstacles() if _troubles else []


func troubled_files() -> PackedStringArray:
	return _troubles.keys()


## Whether someone has saved, discarded or closed something since the troubles were last tried.
func may_be_resolved() -> bool:
	return not _troubles.is_empty() and _current_obstacles() != _obstacles


func tell_of_changes(client: _Client, reply: _Reply) -> void:
	var items: Array = _untold.get(client.id, [])
	for item: String in items:
		reply.warn(item)
	items.clear()


## Call once the request has run, which may have put an end to some.
func tell_of_troubles(client: _Client, reply: _Reply) -> void:
	if _troubles.is_empty():
		return
	var root := EditorInterface.get_edited_scene_root()
	var shown := "" if root == null else root.scene_file_path
	var due: Array[String] = []
	for path in _troubles:
		var trouble := _troubles[path]
		if trouble.awaits_save and not Array(trouble.tabs).any(_scenes.has_unsaved_work):
			continue
		var is_of_interest := trouble.tabs.is_empty() or trouble.tabs.has(shown)
		if (is_of_interest or not trouble.told.has(client.id)) and trouble.still_holds.call():
			trouble.told[client.id] = true
			due.append(path)
	for path: String in due.slice(0, TOLD_TROUBLES):
		reply.warn(_troubles[path].text)
	if due.size() > TOLD_TROUBLES:
		var text := "The editor also has an older version than the disk of %s."
		reply.warn(text % Wording.listed(due.slice(TOLD_TROUBLES)))


func _current_obstacles() -> Array:
	var tabs := Array(EditorInterface.get_open_scenes())
	return [
		tabs,
		tabs.filter(_scenes.has_unsaved_work),
		TextFiles.unsaved_paths(),
		_troubles.keys().filter(LoadedResources.is_edited),
		_troubles.values().map(func(it: _Trouble) -> bool: return it.still_holds.call()),
		_activity.obstacle(),
	]
