@tool
extends RefCounted
## Finds what has to be read again since it last looked: changed files, unsaved texts and scenes,
## and the files whose uids now lead elsewhere.

const _DiskScan := preload("../files/disk_scan.gd")
const _SceneTabs := preload("../internals/scene_tabs.gd")
const _SourceFile := preload("source_file.gd")
const Uids := preload("../../core/uids.gd")
const _UidTable := preload("../intake/uid_table.gd")

const NEW_SCENE := "(unsaved scene)"

## The results of the last look, beside the files.
var unsaved_roots := {}
var has_list_changed := false
var have_settings_changed := false

## A scene whose edits are not in the history yet, so that its tab has no mark.
var being_edited: Node

var _tabs: _SceneTabs
var _uids: _UidTable
var _scan := _DiskScan.new()
var _texts := {}
var _uid_serial := -1
var _settings := 0
var _are_settings_suspect := true


func _init(tabs: _SceneTabs, uids: _UidTable) -> void:
	_tabs = tabs
	_uids = uids
	ProjectSettings.settings_changed.connect(set.bind(&"_are_settings_suspect", true))


## As a set.
func find(scan: _DiskScan, texts: Dictionary, files: Dictionary[String, _SourceFile]) -> Dictionary:
	var due := {}
	for path: String in scan.changes_since(_scan):
		due[path.get_basename() if path.get_extension() in _DiskScan.SIDECARS else path] = true
	has_list_changed = scan.files != _scan.files or _uid_serial != _uids.serial
	_scan = scan
	_uid_serial = _uids.serial
	for path: String in _SourceFile.differences(_texts, texts):
		due[path.get_slice("::", 0)] = true
	_texts = texts.duplicate()
	due.merge(unsaved_roots)
	unsaved_roots = {}
	for root in EditorInterface.get_open_scene_roots():
		if root == null:
			continue
		if root == being_edited or root.scene_file_path.is_empty() or _tabs.is_dirty(root):
			unsaved_roots[root.scene_file_path if root.scene_file_path else NEW_SCENE] = root
	due.merge(unsaved_roots)
	for path: String in files if has_list_changed else {}:
		if _has_other_targets(files[path]):
			due[path] = true
	# The signal comes only at the end of the frame.
	var is_suspect := _are_settings_suspect or ProjectSettings.get_changed_settings()
	var settings := _checksum_of_settings() if is_suspect else _settings
	_are_settings_suspect = false
	have_settings_changed = settings != _settings
	_settings = settings
	return due


func is_present(path: String) -> bool:
	return _scan.stamps.has(path) or unsaved_roots.has(path) or _texts.has(path)


static func _has_other_targets(file: _SourceFile) -> bool:
	for uid in file.facts.uid_paths:
		if Uids.path_of(uid) != file.facts.uid_paths[uid]:
			return true
	return false


static func _checksum_of_settings() -> int:
	var values := []
	for info in ProjectSettings.get_property_list():
		values.append_array([info.name, ProjectSettings.get_setting(str(info.name))])
	return values.hash()
