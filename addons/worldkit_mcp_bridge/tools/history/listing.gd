@tool
extends RefCounted
## One godot_get_history.

const Codes := preload("../../generated/codes.gd")
const _Entry := preload("../../editor/record/entry.gd")
const _GetHistory := preload("../../generated/tools/get_history.gd")
const JsonText := preload("../../core/json_text.gd")
const _LastingRecord := preload("../../editor/record/lasting_record.gd")
const Limits := preload("../../generated/limits.gd")
const _NetChange := preload("../../editor/record/net_change.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Recorder := preload("../../editor/record/recorder.gd")
const _Request := preload("../request.gd")
const Wording := preload("../../core/wording.gd")

const _State := _GetHistory._State

## Without `since`, only so many of the newest actions are listed.
const NEWEST := 50
const ROW_BYTES := 14_000
const DIFF_BYTES := 16_000
const PATH_BYTES := 1000

var _recorder: _Recorder
var _record: _LastingRecord
var _request: _Request
var _path := ""


func _init(recorder: _Recorder, request: _Request) -> void:
	_recorder = recorder
	_record = recorder.record
	_request = request


func answer(args: _GetHistory._Args) -> _GetHistory._Result:
	_recorder.catch_up()
	_path = ProjectPaths.resolve(args.path, _request) if args.has_path else ""
	if args.since > _record.last_id:
		var fault := "There is no action %d yet; the last is %d. Leave out since."
		_request.fail(Codes.STALE_CURSOR, fault % [args.since, _record.last_id])
	if _request.failed:
		return null
	var start := _record.action(args.since)
	var others := await _recorder.other_files.since(0.0 if start == null else start.time, _request)
	var actions := _actions_after(args.since)
	var result := _GetHistory._Result.new([], actions.size(), false, [], 0)
	var page := _Page.new(Limits.RETURNED_NODES if args.has_since else NEWEST, ROW_BYTES)
	page.into(result.actions)
	for index in actions.size():
		if not page.add(_row(actions[index if args.has_since else -1 - index])):
			break
	if not args.has_since:
		result.actions.reverse()
	others = Array(others).filter(_is_meant)
	result.other_files = _Page.first(others)
	result.other_file_count = others.size()
	result.truncated = result.actions.size() < actions.size()
	var text := "%d action(s)." % actions.size()
	if result.truncated and args.has_since:
		text += " More follow those listed; pass since: %d." % result.actions[-1].id
	elif result.truncated:
		text += " The last %d are listed; since: 0 starts at the first." % result.actions.size()
	if args.diff:
		var most := Limits.HISTORY_DIFFED
		var diffed := actions.slice(0, most) if args.has_since else actions.slice(-most)
		result.diff = _diff(diffed)
		if diffed.size() < actions.size():
			text += " The diff covers actions %d to %d." % [diffed[0].id, diffed[-1].id]
	if others:
		text += " %d file(s) changed in other ways." % others.size()
	_request.say(text)
	_warn_of_gaps(args.since)
	return result


func _actions_after(since: int) -> Array[_Entry]:
	var actions: Array[_Entry] = []
	for entry in _record.entries:
		if entry.id > since and (_path.is_empty() or _concerns(entry)):
			actions.append(entry)
	return actions


func _concerns(entry: _Entry) -> bool:
	for path in entry.all_paths():
		if _is_meant(path) or _is_meant(_record.follow_file(path, entry)):
			return true
	return false


func _is_meant(path: String) -> bool:
	return _path.is_empty() or ProjectPaths.is_within(path.trim_suffix(".import"), _path)


func _row(entry: _Entry) -> _GetHistory._Action:
	var paths := entry.all_paths()
	var shown := _Page.first(paths, PATH_BYTES)
	var time := entry.local_time().replace(" ", "T")
	var row := _GetHistory._Action.new(entry.id, entry.by, time, entry.summary, shown)
	if shown.size() < paths.size():
		row.path_count = paths.size()
	if entry.state_word():
		row.state = _GetHistory.STATE_WORDS.find(entry.state_word()) as _State
	return row


func _diff(actions: Array) -> Array[_GetHistory._Diff]:
	var net := _NetChange.new(_record)
	var unknown := PackedStringArray()
	for entry: _Entry in actions:
		if not net.add(entry) and entry.is_in_effect():
			unknown.append(str(entry.id))
	if unknown:
		_request.warn("The diff may lack what these actions did: %s." % Wording.listed(unknown))
	var rows := net.rows()
	var files := rows.keys().filter(_is_meant)
	var diffs: Array[_GetHistory._Diff] = []
	var cut := PackedStringArray()
	var bytes := DIFF_BYTES
	for index in files.size():
		var file: String = files[index]
		var lines := PackedStringArray()
		for row: _NetChange._Row in rows[file].slice(0, DIFF_BYTES):
			lines.append(row.text())
		# Each file that is still to come keeps some room.
		var room := maxi(bytes - 400 * (files.size() - index - 1), mini(bytes, 400)) - file.length()
		var shown := PackedStringArray(_Page.first(lines, room))
		if shown.size() < rows[file].size():
			cut.append(file)
		if shown:
			diffs.append(_GetHistory._Diff.new(_Entry.shown_path(file), "\n".join(shown)))
			bytes -= JsonText.byte_size(diffs[-1].to_json())
	if cut:
		var text := (
			"The diff of %s is cut short. Ask for one path, or for fewer actions with since."
		)
		_request.warn(text % Wording.listed(cut))
	return diffs


func _warn_of_gaps(since: int) -> void:
	if since > 0 and _record.action(since) == null:
		_request.warn("The record no longer has action %d, and may lack some after it." % since)
	if _record.files.damaged > 0:
		_request.warn(
			"%d line(s) of the record were damaged, and are left out." % _record.files.damaged
		)
	if _record.is_unwritable:
		_request.warn("The record cannot be written to .godot/, so it ends with this editor.")
