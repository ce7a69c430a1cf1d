@tool
extends RefCounted
## What some actions changed in all, as rows for the dock and for a reply. A value that was set
## several times has one row, and what was put back has none.

const AnimationState := preload("../undo/animation_state.gd")
const _Change := preload("../../core/change.gd")
const ChangeText := preload("change_text.gd")
const _Entry := preload("entry.gd")
const _LastingRecord := preload("lasting_record.gd")
const LineDiff := preload("../../core/text/line_diff.gd")
const MoveStep := preload("../files/move_step.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Trash := preload("../files/trash.gd")

const _Kind := _Change._Kind

var _record: _LastingRecord
## File → a key → its row, in the order of the first change.
var _rows: Dictionary[String, Dictionary] = {}
var _count := 0


class _Row:
	## Where to look: the path of a node in the file, or a line.
	var node := ""
	var line := 0
	## Such as "%s: visible", where %s is the node. For a line of a diff, that line.
	var what := ""
	var has_values := false
	var before := ""
	var after := ""
	var is_diff := false
	## The first change that it stands for, and the last.
	var first: _Change
	var last: _Change

	func label() -> String:
		return what.replace("%s", node) if node else what

	func text() -> String:
		return "%s %s → %s" % [label(), before, after] if has_values else label()


func _init(record: _LastingRecord) -> void:
	_record = record


## Oldest first. Without [param is_shown_anyway], what is not in effect is left out. False if the
## record lacks some of what the action did.
func add(entry: _Entry, is_shown_anyway := false) -> bool:
	var changes := _record.changes_of(entry)
	for change in changes:
		if is_shown_anyway or entry.has(change):
			_add(_record.follow_file(_file_after(change, entry), entry), change)
	return entry.gap.is_empty() and not changes.is_empty()


## File → its rows.
func rows() -> Dictionary[String, Array]:
	var by_file: Dictionary[String, Array] = {}
	for file in _rows:
		var found := []
		for row: _Row in _rows[file].values():
			found.append_array(_finish(row))
		if found:
			by_file[file] = found
	return by_file


static func _file_after(change: _Change, entry: _Entry) -> String:
	if change.kind == _Kind.FILE_MOVED and not Trash.holds(str(change.after.path)):
		return change.after.path
	return change.file if change.file else entry.scene


func _add(file: String, change: _Change) -> void:
	var rows_here: Dictionary = _rows.get_or_add(file, {})
	var key := _key(change, change.node)
	var known: _Row = rows_here.get(key)
	if change.kind == _Kind.REMOVED and _remove(rows_here, change):
		return
	if change.kind == _Kind.FILE_MOVED and file.get_extension() in MoveStep.SIDECARS:
		return
	var added: _Row = rows_here.get([_Kind.ADDED, change.node, "", null, null])
	var is_of_new := added != null and added.first == added.last and added.first.kind == _Kind.ADDED
	if change.kind == _Kind.MOVED and is_of_new:
		_rows[file] = _moved(rows_here, change.node, str(change.after.path))
		return
	var is_continued := known != null and change.kind != _Kind.CELLS
	if known != null and change.kind == _Kind.FILE:
		# Somebody else's edit lies between the two otherwise.
		is_continued = known.last.after.get("checksum") == change.before.get("checksum")
	if known != null and not is_continued:
		_count += 1
		rows_here.erase(key)
		rows_here[_count] = known
	if not is_continued:
		rows_here[key] = _Row.new()
		rows_here[key].node = change.node
		rows_here[key].first = change
	rows_here[key].last = change
	if change.kind == _Kind.MOVED and change.after.path != change.node:
		_rows[file] = _moved(rows_here, change.node, str(change.after.path))


static func _key(change: _Change, node: String) -> Array:
	var kind := _Kind.ADDED if change.kind == _Kind.REMOVED else change.kind
	var sides := change.before.merged(change.after) if kind == _Kind.CONNECTION else {}
	return [kind, node, change.property_path(), sides.get("to"), sides.get("method")]


# Drops the rows of a branch. True if that was added before, so that nothing is left to tell.
static func _remove(rows_here: Dictionary, change: _Change) -> bool:
	var own: _Row = rows_here.get(_key(change, change.node))
	var was_added := own != null and own.first.kind == _Kind.ADDED
	for key: Variant in rows_here.keys():
		var row: _Row = rows_here[key]
		if ProjectPaths.is_within(row.node, change.node) and (row != own or was_added):
			rows_here.erase(key)
	return was_added


static func _moved(rows_here: Dictionary, from: String, to: String) -> Dictionary:
	var moved := {}
	for key: Variant in rows_here:
		var row: _Row = rows_here[key]
		if row.last.kind != _Kind.REMOVED and ProjectPaths.is_within(row.node, from):
			row.node = to + row.node.substr(from.length())
			key = _key(row.last, row.node) if key is Array else key
		moved[key] = row
	return moved


func _finish(row: _Row) -> Array:
	var before := row.first.before
	var after := row.last.after
	var name := row.last.name
	var owner := "%s: " if row.node else ""
	match row.last.kind:
		_Kind.VALUE, _Kind.TRAIT, _Kind.SETTING:
			return _value(row, owner + row.last.property_path(), before.get(name), after.get(name))
		_Kind.IMPORT:
			var options := []
			for option: String in after:
				options += _value(_copy(row), option, before.get(option), after[option])
			return options
		_Kind.ANIMATION when before and after:
			return _animation(row)
		_Kind.FILE:
			return _file(row)
	row.what = _event(row.first, row.last)
	return [row] if row.what else []


# Empty if all is as it was.
static func _event(first: _Change, last: _Change) -> String:
	var before := first.before
	var after := last.after
	if before.is_empty() and after.is_empty():
		return ""
	match last.kind:
		_Kind.ADDED when not (before and last.details.has("is_restored")):
			var top: Dictionary = after.nodes[0]
			var type: String = top.scene if top.scene else top["class"]
			return "%s %%s (%s)" % ["replaced" if before else "added", type]
		_Kind.REMOVED:
			return "removed %s"
		_Kind.MOVED when before.get("parent") != after.get("parent"):
			return "moved %s to %%s" % before.path
		_Kind.MOVED when before.name != after.name:
			return "renamed %s to %s" % [
				before.path if "parent" in before else before.name, after.name
			]
		_Kind.MOVED when before.get("index") != after.get("index"):
			return "%%s: index %d → %d" % [before.index, after.index]
		_Kind.RETYPED when before != after:
			return "%%s: class %s → %s" % [before["class"], after["class"]]
		_Kind.CONNECTION when before != after:
			var side := after if after else before
			var receiver := ChangeText.of(side.to, {})
			var deed := ("reconnected" if before else "connected") if after else "disconnected"
			return "%s %s of %%s to %s of %s" % [deed, last.name, side.method, receiver]
		_Kind.CELLS:
			return "%%s: %d cell(s) painted" % len(last.details.cells)
		_Kind.ANIMATION:
			return "%%s: %s the animation %s" % ["added" if after else "removed", last.name]
		_Kind.FILE_MOVED when before.path != after.path:
			if Trash.holds(str(after.path)):
				return "deleted"
			return (
				"brought back" if Trash.holds(str(before.path)) else "moved from %s" % before.path
			)
	return ""


static func _copy(row: _Row) -> _Row:
	var other := _Row.new()
	other.node = row.node
	other.first = row.first
	other.last = row.last
	return other


static func _value(row: _Row, what: String, before: Variant, after: Variant) -> Array:
	row.what = what
	row.has_values = true
	row.before = ChangeText.of(before, row.first.parts)
	row.after = ChangeText.of(after, row.last.parts)
	if row.before != row.after:
		return [row]
	var old := ChangeText.identity(before, row.first.parts)
	return [row] if old != ChangeText.identity(after, row.last.parts) else []


static func _animation(row: _Row) -> Array:
	var rows_here := []
	var sides := [row.first.before, row.last.after].map(AnimationState.frozen_by_track)
	var before: Dictionary = sides[0]
	var after: Dictionary = sides[1]
	for name: String in before.merged(after):
		var what := "%%s: animation %s, %s" % [row.last.name, name]
		rows_here += _value(_copy(row), what, before.get(name), after.get(name))
	return rows_here


func _file(row: _Row) -> Array:
	var old: String = row.first.before.get("checksum", "")
	var new: String = row.last.after.checksum
	var texts: Array = [_record.files.text_of(old) if old else "", _record.files.text_of(new)]
	row.what = "rewritten" if old else "created"
	var found := [row] if old.is_empty() or texts.has(null) else []
	if old == new or texts.has(null):
		return found if old != new else []
	var line := 0
	for text in LineDiff.unified(str(texts[0]), str(texts[1])):
		var shown := _Row.new()
		if text.begins_with("@@"):
			line = text.get_slice("+", 1).get_slice(",", 0).to_int()
		shown.what = text
		shown.is_diff = true
		shown.line = maxi(line, 1)
		line += int(text[0] in " +")
		found.append(shown)
	return found
