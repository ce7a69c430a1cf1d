@tool
extends RefCounted
## Keeps the lasting record in step with the editor: its actions, undos and saves, and the moves of
## nodes and files by which an earlier action's paths are followed.

const _Action := preload("../undo/action.gd")
const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const _Client := preload("../state/client.gd")
const _Entry := preload("entry.gd")
const _GetChanges := preload("../../generated/tools/get_changes.gd")
const _History := preload("../undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const _LastingRecord := preload("lasting_record.gd")
const MoveStep := preload("../files/move_step.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _OtherFiles := preload("other_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Wording := preload("../../core/wording.gd")

const MAX_SUMMARY := 160
const _FeedKind := _GetChanges._Kind

var record := _LastingRecord.new()
var other_files := _OtherFiles.new(record)
var start_time := Time.get_unix_time_from_system()

var _scenes: _OpenScenes
## The entries whose scene has them in its tab and not in its file, or the other way round.
var _unsaved: Dictionary[_Entry, bool] = {}
## A scene's identity → the scene of its unsaved entries. A save may be under another path.
var _saved_as: Dictionary[int, String] = {}
## The moves of files that have no entry yet. Each file of a folder is announced by itself.
var _file_moves: _ChangeNotes
## A client's id → that of its last action.
var _last_ids: Dictionary[String, int] = {}


## [param is_new_session] is false if the plugin was only turned off and on.
func _init(
	plugin: EditorPlugin, history: _History, scenes: _OpenScenes, is_new_session: bool
) -> void:
	_scenes = scenes
	history.committed.connect(_on_committed)
	history.acted.connect(_on_acted)
	plugin.scene_saved.connect(_on_saved)
	plugin.scene_closed.connect(_on_closed)
	EditorInterface.get_file_system_dock().files_moved.connect(_on_file_moved)
	_take_over(is_new_session)


## Call before an edit. Another editor may have served the clients since this one started.
func follow_other_editor() -> void:
	if _last_ids.is_empty() and record.files.has_grown_elsewhere():
		flush()
		record.read()
		_take_over(false)


# The unsaved work of an earlier editor is gone.
func _take_over(is_new_session: bool) -> void:
	_History.continue_ids(record.last_id)
	_unsaved.clear()
	var closed := {}
	for entry in record.entries:
		if entry.is_unsaved():
			_unsaved[entry] = true
			if is_new_session or not _scenes.has_unsaved_work(entry.scene):
				closed[entry.scene] = true
	for scene: String in closed:
		_on_closed(scene)


func close() -> void:
	flush()
	other_files.close()


## Zero if it has had none in this session.
func last_id_of(client: _Client) -> int:
	return _last_ids.get(client.id, 0)


## The root of the tab that has an entry's scene, by its path now; or null.
func root_of(scene: String) -> Node:
	for root in EditorInterface.get_open_scene_roots():
		if _name_of(root) == scene:
			return root
	return null


## While [param are_calls_coming], what can wait is written later, with one opening of the file.
func flush(are_calls_coming := false) -> void:
	_end_file_moves()
	if not (are_calls_coming and record.can_wait()):
		record.flush()
	other_files.stamp_own()


## Call before the record is read. Godot does not announce that a scene with no file is closed.
func catch_up() -> void:
	follow_other_editor()
	for identity: int in _saved_as.keys():
		var scene := _saved_as[identity]
		if scene.begins_with(_Entry.UNTITLED) and root_of(scene) == null:
			_on_closed(scene)
			_saved_as.erase(identity)
	flush()


## For an action that went past the journal, of which nothing more is known.
func add_unknown(summary: String, client: _Client, gap: String) -> void:
	var notes := _ChangeNotes.new()
	notes.gap = gap
	_add_action(_History.take_id(), notes, summary, client, null)


## For what the person or a script did to the edited scene.
func note_unrecorded(root: Node, changes: Array) -> void:
	var notes := _ChangeNotes.new()
	for seen: _GetChanges._Change in changes:
		if seen.kind in [_FeedKind.RENAMED, _FeedKind.MOVED]:
			var move := _Change.new()
			move.kind = _Change._Kind.MOVED
			move.node = seen.previous_path
			move.after.path = seen.path
			notes.changes.append(move)
	var last: _Entry = record.entries[-1] if record.entries else null
	var is_told := last != null and last.id == 0 and last.scene == _name_of(root)
	is_told = is_told and last.is_unsaved()
	# With no action before it, there is nothing to follow.
	if record.last_id > 0 and (notes.changes or not is_told):
		_add(_Entry.new(), notes, root)


func _on_committed(id: int, journal: _Journal, title: String, client: _Client) -> void:
	var notes := journal.notes
	# The journal lives as long as the editor's history, and needs its notes no longer.
	journal.notes = _ChangeNotes.new()
	if notes.stands_for != 0:
		return
	var is_in_tab := func(change: _Change) -> bool: return change.file.is_empty()
	var root := journal.scene if notes.changes.any(is_in_tab) or notes.paths.is_empty() else null
	if notes.changes.is_empty() and notes.gap.is_empty():
		notes.gap = "The record does not know what it changed."
	_add_action(id, notes, title, client, root)


func _add_action(id: int, notes: _ChangeNotes, title: String, client: _Client, root: Node) -> void:
	var entry := _Entry.new()
	entry.id = id
	entry.by = client.name
	var sentence := title.get_slice("\n", 0).get_slice(". ", 0).trim_suffix(".")
	entry.summary = Wording.clipped(sentence, MAX_SUMMARY)
	entry.gap = notes.gap
	entry.reverts = notes.reverts
	entry.paths = MoveStep.without_sidecars(notes.paths)
	other_files.note_own(notes.paths.keys())
	_last_ids[client.id] = id
	_add(entry, notes, root)


func _add(entry: _Entry, notes: _ChangeNotes, root: Node) -> void:
	_end_file_moves()
	if root != null:
		entry.scene = _name_of(root)
		_saved_as[_scenes.identity(root)] = entry.scene
		_unsaved[entry] = true
	record.add(entry, notes)


func _name_of(root: Node) -> String:
	var path := root.scene_file_path
	return path if path else _Entry.UNTITLED + str(_scenes.identity(root))


func _on_acted(action: _Action, how: String, _client: _Client) -> void:
	var entry := record.action(action.id)
	if entry == null or how not in [_History.UNDONE, _History.REDONE]:
		return
	var journal: _Journal = action.journal.get_ref()
	var is_done := journal.is_due(false) if journal.has_guarded_steps() else not action.is_undone
	var state := _Entry.DONE if is_done else 0
	var scene := entry.scene
	if action.is_in_scene:
		state |= (entry.state & _Entry.IN_FILE) | (0 if action.is_undone else _Entry.IN_TAB)
		var root := EditorInterface.get_edited_scene_root()
		scene = _name_of(root) if scene else ""
		_saved_as[_scenes.identity(root)] = _name_of(root)
	elif is_done:
		state |= _Entry.IN_TAB | _Entry.IN_FILE
	record.set_state([entry], state, scene)
	other_files.note_own(entry.paths if action.is_in_scene else entry.all_paths())
	if entry.is_unsaved():
		_unsaved[entry] = true
	else:
		_unsaved.erase(entry)


func _on_saved(path: String) -> void:
	var root := _scenes.root_of(path)
	var scene: String = path if root == null else _saved_as.get(_scenes.identity(root), path)
	var saved := _settle(scene, path, _Entry.IN_TAB, _Entry.IN_FILE)
	if root != null:
		_saved_as.erase(_scenes.identity(root))
	if saved and scene == path and saved.all(func(entry: _Entry) -> bool: return entry.id > 0):
		other_files.note_own([path])


func _on_closed(path: String) -> void:
	_settle(path, path, _Entry.IN_FILE, _Entry.IN_TAB)


# Gives the unsaved entries of a scene the state in one place that they have in the other.
func _settle(scene: String, path: String, source: int, target: int) -> Array:
	var by_state: Dictionary[int, Array] = {}
	var settled := _unsaved.keys().filter(func(entry: _Entry) -> bool: return entry.scene == scene)
	for entry: _Entry in settled:
		var state := entry.state | target if entry.state & source else entry.state & ~target
		# An undo that was never saved is void.
		if state & _Entry.IN_TAB and entry.paths.is_empty():
			state |= _Entry.DONE
		by_state[state] = by_state.get(state, [])
		by_state[state].append(entry)
		_unsaved.erase(entry)
	for state in by_state:
		record.set_state(by_state[state], state, path)
	return settled


func _on_file_moved(from: String, to: String) -> void:
	if record.last_id == 0:
		return
	if _file_moves != null and _file_moves.paths.has(from):
		_end_file_moves()
	if _file_moves == null:
		_file_moves = _ChangeNotes.new()
	var move := _file_moves.of_file(_Change._Kind.FILE_MOVED, to)
	move.before.path = from
	move.after.path = to
	for entry: _Entry in _unsaved if ResourceFormat.is_scene(from) else {}:
		if entry.scene == from:
			record.set_state([entry], entry.state, to)
	if _saved_as.find_key(from) != null:
		_saved_as[_saved_as.find_key(from)] = to


func _end_file_moves() -> void:
	if _file_moves != null:
		var entry := _Entry.new()
		entry.moves_files = true
		record.add(entry, _file_moves)
		_file_moves = null
