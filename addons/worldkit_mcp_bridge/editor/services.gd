@tool
extends RefCounted
## What the addon knows about this editor session, and the services that outlive a request.

const _Access := preload("state/access.gd")
const _Activity := preload("state/activity.gd")
const _Buses := preload("audio/buses.gd")
const _ChangeFeed := preload("changes/feed.gd")
const _Checker := preload("check/checker.gd")
const _Cursors := preload("../core/cursors.gd")
const _DriverList := preload("lasting/driver_list.gd")
const _FileIndex := preload("files/file_index.gd")
const _History := preload("undo/history.gd")
const _Intake := preload("intake/intake.gd")
const _KeptValues := preload("scripts/kept_values.gd")
const _LogBook := preload("../shared/log_book.gd")
const LostFeatures := preload("lost_features.gd")
const _OpenScenes := preload("scenes/open_scenes.gd")
const _Play := preload("play/play.gd")
const _Recorder := preload("record/recorder.gd")
const _ReloadWatch := preload("scripts/reload_watch.gd")
const _SceneTabs := preload("internals/scene_tabs.gd")
const _Sources := preload("code/sources.gd")
const Trash := preload("files/trash.gd")
const _UnsavedNotice := preload("scenes/unsaved_notice.gd")
const _VersionWatch := preload("files/version_watch.gd")
const _WorkAtRisk := preload("scenes/work_at_risk.gd")

const SESSION_META := &"worldkit_session_id"

var plugin: EditorPlugin
var access := _Access.new()
var activity: _Activity
var buses: _Buses
var changes: _ChangeFeed
var checker: _Checker
var cursors := _Cursors.new()
var drivers := _DriverList.new()
var files := _FileIndex.new()
var history := _History.new()
var intake: _Intake
var kept_values := _KeptValues.new(files)
var logs: _LogBook
var play: _Play
var recorder: _Recorder
var scenes: _OpenScenes
var session_id: String
var tabs := _SceneTabs.new()
var unsaved: _UnsavedNotice

var _reloads: _ReloadWatch
var _versions: _VersionWatch
var _work_at_risk: _WorkAtRisk


func _init(owning_plugin: EditorPlugin, editor_activity: _Activity, editor_logs: _LogBook) -> void:
	plugin = owning_plugin
	activity = editor_activity
	logs = editor_logs
	changes = _ChangeFeed.new(plugin, history)
	scenes = _OpenScenes.new(plugin, tabs, files)
	unsaved = _UnsavedNotice.new(plugin, scenes)
	history.acted.connect(scenes.note_action)
	scenes.losses.value_left_behind.connect(kept_values.set_aside)
	_work_at_risk = _WorkAtRisk.new(scenes, files)
	history.review = _work_at_risk.review
	buses = _Buses.new(files, history)
	_reloads = _ReloadWatch.new(plugin, history, kept_values)
	_versions = _VersionWatch.new(plugin)
	intake = _Intake.new(activity, scenes, kept_values, buses)
	checker = _Checker.new(_Sources.new(files, tabs, intake.uids), intake.uids)
	var editor_files := EditorInterface.get_resource_filesystem()
	editor_files.resources_reimported.connect(files.expire_assets.unbind(1))
	play = _Play.new(plugin, access)
	recorder = _Recorder.new(plugin, history, scenes, not Engine.has_meta(SESSION_META))
	changes.changed_unrecorded.connect(recorder.note_unrecorded)
	# Kept on the engine, so that tokens outlive turning the plugin off and on.
	if not Engine.has_meta(SESSION_META):
		var hex := Crypto.new().generate_random_bytes(16).hex_encode()
		for at: int in [20, 16, 12, 8]:
			hex = hex.insert(at, "-")
		Engine.set_meta(SESSION_META, hex)
		Trash.remove_old()
	session_id = Engine.get_meta(SESSION_META)


func close() -> void:
	files.join_worker()
	recorder.close()
	buses.close()
	_reloads.queue_free()
	intake.close()
	changes.close()
	play.close()


func context() -> Dictionary:
	var result := {"mode": play.mode()}
	var root := EditorInterface.get_edited_scene_root()
	if root != null:
		result.scene = root.scene_file_path
		result.scene_token = scene_token()
		if tabs.is_available():
			result.dirty = tabs.is_dirty(root)
	return result


func lost_features() -> PackedStringArray:
	return LostFeatures.list(tabs, buses, play)


## Names the edited scene. One that is reloaded from a newer file gets a new token.
func scene_token() -> String:
	var id := scenes.identity(EditorInterface.get_edited_scene_root())
	return "%s-%s" % [session_id.left(8), String.num_uint64(id, 36)]
