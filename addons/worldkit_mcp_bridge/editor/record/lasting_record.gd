@tool
extends RefCounted
## Every action of every client, across reloads and restarts. An entry is made as its action is
## committed, and written by [method flush], after the reply. No failure here stops an edit.

## An action was added, or has another state.
signal changed

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const _Entry := preload("entry.gd")
const Limits := preload("../../generated/limits.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _RecordFiles := preload("record_files.gd")

## Pruning leaves this share of a limit, so that it is not needed again at once.
const PRUNED_SHARE := 0.8
const MOST_WAITING := 50

## Oldest first.
var entries: Array[_Entry] = []
var files: _RecordFiles
var last_id := 0
var is_unwritable := false

var _by_id: Dictionary[int, _Entry] = {}
## Each entry that moves files → from → to, once that has been read.
var _file_moves: Dictionary[_Entry, Dictionary] = {}
## Entries, and lines that give earlier ones another state.
var _unwritten := []
var _is_due := false
var _bytes := 0


func _init(record_files := _RecordFiles.new()) -> void:
	files = record_files
	read()


## Replaces all that is in memory.
func read() -> void:
	entries = []
	_by_id.clear()
	_file_moves.clear()
	_unwritten.clear()
	_bytes = 0
	var is_renumbered := false
	var by_number: Dictionary[int, _Entry] = {}
	for line in files.read():
		if line.get("last_id") is float:
			last_id = line.last_id
		elif line.get("of") is Array and line.get("state") is float and line.get("scene") is String:
			for number: Variant in line.of:
				var known: _Entry = by_number.get(type_convert(number, TYPE_INT))
				if known != null:
					known.state = line.state
					known.scene = line.scene
		else:
			var entry := _Entry.from_json(line)
			if entry == null or _by_id.has(entry.id):
				files.damaged += 1
			else:
				by_number[entry.number] = entry
				# Two editors were open on the project.
				is_renumbered = is_renumbered or entry.number <= last_number()
				entry.number = maxi(entry.number, last_number() + 1)
				_index(entry)
	# A client may hold the id of an action whose line was cut off.
	last_id += int(files.is_cut_off())
	if _is_past(1.0, Limits.HISTORY_DAYS + 1):
		_prune()
	elif is_renumbered:
		is_unwritable = not files.replace(entries, last_id)


func last_number() -> int:
	return entries[-1].number if entries else 0


## Null if the record has no such action.
func action(id: int) -> _Entry:
	return _by_id.get(id)


## Those after the entry with [param number].
func entries_after(number: int) -> Array[_Entry]:
	var start := entries.size()
	while start > 0 and entries[start - 1].number > number:
		start -= 1
	return entries.slice(start)


func add(entry: _Entry, notes: _ChangeNotes) -> void:
	entry.number = last_number() + 1
	entry.time = Time.get_unix_time_from_system()
	entry.notes = notes
	_index(entry)
	_unwritten.append(entry)
	_is_due = _is_due or entry.scene.is_empty() or not notes.paths.is_empty()


func set_state(some: Array, state: int, scene: String) -> void:
	var numbers := []
	for entry: _Entry in some:
		entry.state = state
		entry.scene = scene
		numbers.append(entry.number)
	_unwritten.append({"of": numbers, "state": state, "scene": scene})
	_is_due = true


func changes_of(entry: _Entry) -> Array[_Change]:
	if entry.notes != null:
		flush()
	return files.changes_of(entry)


## The moves of files since the entry with [param number], each as from → to.
func file_moves_after(number: int) -> Array[Dictionary]:
	var moves: Array[Dictionary] = []
	for entry in _file_moves:
		if entry.number > number:
			moves.append(_moves_of(entry))
	return moves


## Where the file is now that [param entry] knew at [param path].
func follow_file(path: String, entry: _Entry) -> String:
	if _file_moves.is_empty():
		return path
	var file := path.get_slice("::", 0)
	var rest := path.substr(file.length())
	for moves in file_moves_after(entry.number):
		file = moves.get(file, file)
	return file + rest


## Where the node is now that [param entry] left at [param path] in a scene.
func follow_node(scene: String, path: String, entry: _Entry) -> String:
	for later in entries_after(entry.number):
		for change: _Change in [] if later.moves_files else changes_of(later):
			var is_move := change.kind == _Change._Kind.MOVED and later.has(change)
			if is_move and ProjectPaths.is_within(path, change.node):
				if follow_file(change.file if change.file else later.scene, later) == scene:
					path = str(change.after.path) + path.substr(change.node.length())
	return path


## Whether all that is unwritten is in tabs alone, which a crash would lose anyway.
func can_wait() -> bool:
	return not _is_due and _unwritten.size() < MOST_WAITING


func flush() -> void:
	_is_due = false
	if _unwritten.is_empty():
		return
	var lines := []
	for item: Variant in _unwritten:
		if item is _Entry:
			var entry: _Entry = item
			files.store_notes(entry)
			_bytes += entry.bytes
			lines.append(entry.to_json())
		else:
			lines.append(item)
	_unwritten.clear()
	if _is_past(1.0, Limits.HISTORY_DAYS + 1):
		_prune()
	elif is_unwritable or not files.exists():
		is_unwritable = not files.replace(entries, last_id)
	else:
		is_unwritable = not files.append(lines)
	changed.emit()


func _moves_of(entry: _Entry) -> Dictionary:
	if _file_moves[entry].is_empty():
		for change in changes_of(entry):
			_file_moves[entry][change.before.path] = change.after.path
	return _file_moves[entry]


func _index(entry: _Entry) -> void:
	entries.append(entry)
	_bytes += entry.bytes
	if entry.id > 0:
		_by_id[entry.id] = entry
		last_id = maxi(last_id, entry.id)
	if entry.moves_files:
		_file_moves[entry] = {}
	for id in entry.reverts:
		if _by_id.has(id) and id != entry.id:
			_by_id[id].reverted_by.append(entry)


func _is_past(share: float, days: int, first := 0) -> bool:
	if first >= entries.size() - 1:
		return false
	var is_old := entries[first].time < Time.get_unix_time_from_system() - days * 24 * 60 * 60
	var is_long := entries.size() - first > Limits.HISTORY_ENTRIES * share
	return is_old or is_long or _bytes > Limits.HISTORY_BYTES * share


func _prune() -> void:
	var first := 0
	while _is_past(PRUNED_SHARE, Limits.HISTORY_DAYS, first):
		_bytes -= entries[first].bytes
		_by_id.erase(entries[first].id)
		_file_moves.erase(entries[first])
		first += 1
	entries = entries.slice(first)
	is_unwritable = not files.replace(entries, last_id)
