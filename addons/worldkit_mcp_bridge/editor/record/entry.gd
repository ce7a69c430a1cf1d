@tool
extends RefCounted
## One entry of the lasting record: a client's action, or a note of what else moved nodes or files.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const _Entry := preload("entry.gd")

## The bits of [member state]. An action's files change at once. Its scene changes in the tab, and
## in the file with the next save.
const DONE := 1
const IN_TAB := 2
const IN_FILE := 4
## Stands for the path of a scene that has no file yet.
const UNTITLED := "untitled:"

## Its place among all entries.
var number := 0
## Zero for an entry that is no action, and is not listed.
var id := 0
var time := 0.0
var by := ""
var summary := ""
## The files that it changed, besides its scene.
var paths := PackedStringArray()
## The scene whose tab it changed; empty if there is none.
var scene := ""
var state := DONE | IN_TAB
## A sentence that says why it cannot be reverted; empty if it can.
var gap := ""
var reverts := PackedInt64Array()
var moves_files := false
## Its changes in Base64, unless they are in a file of their own, and the checksum of either.
var changes := ""
var checksum := ""
## The checksums of the contents that are kept for it, and the size of all that it takes.
var contents := PackedStringArray()
var bytes := 0

## The later actions that took it back. Not stored.
var reverted_by: Array[_Entry] = []
## Until it has been written.
var notes: _ChangeNotes


## Null if that is no entry.
static func from_json(json: Dictionary) -> _Entry:
	var entry := _Entry.new()
	for name: String in json:
		var type := typeof(entry.get(name))
		var is_number: bool = json[name] is float and type == TYPE_INT
		var is_list: bool = json[name] is Array and type > TYPE_ARRAY
		if type == TYPE_NIL or not (is_number or is_list or typeof(json[name]) == type):
			return null
		if type != TYPE_ARRAY:
			entry.set(name, type_convert(json[name], type))
	return entry if entry.number > 0 else null


func to_json() -> Dictionary:
	var json := {"number": number, "id": id, "time": time, "state": state, "bytes": bytes}
	for name: String in ["by", "summary", "paths", "scene", "gap", "reverts", "moves_files"]:
		if get(name):
			json[name] = get(name)
	if contents:
		json.contents = contents
	json.checksum = checksum
	json.changes = changes
	return json


func all_paths() -> PackedStringArray:
	var has_file := scene and not scene.begins_with(UNTITLED) and not paths.has(scene)
	return PackedStringArray([scene]) + paths if has_file else paths


## Whether the editor has [param change] now, as far as undo and saving go.
func has(change: _Change) -> bool:
	return state & (DONE if change.file else IN_TAB) != 0


## Whether it has any of them.
func is_in_effect() -> bool:
	return state & (DONE if paths or scene.is_empty() else IN_TAB) != 0


func is_unsaved() -> bool:
	return not scene.is_empty() and (state & IN_TAB != 0) != (state & IN_FILE != 0)


## Its scene was closed without it.
func was_never_saved() -> bool:
	return not scene.is_empty() and state & (DONE | IN_TAB) == DONE


## The action that has taken it back and still stands; or null.
func reverter() -> _Entry:
	for later in reverted_by:
		if later.is_in_effect() and not later.was_never_saved() and later.reverter() == null:
			return later
	return null


## As the schema has it; empty for an action that stands and is saved.
func state_word() -> String:
	if reverter() != null:
		return "reverted"
	if was_never_saved():
		return "never_saved"
	if not is_in_effect():
		return "undone"
	return "unsaved" if is_unsaved() else ""


## Such as "2026-03-01 14:05:09".
func local_time() -> String:
	return as_local(time)


static func as_local(unix_time: float) -> String:
	var offset: int = Time.get_time_zone_from_system().bias * 60
	return Time.get_datetime_string_from_unix_time(int(unix_time) + offset, true)


static func shown_path(path: String) -> String:
	return "a scene that has no file" if path.begins_with(UNTITLED) else path
