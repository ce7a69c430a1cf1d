extends RefCounted
## Values over frames, as a list of their changes. Each entry has the `frame`, from the trace's
## start, and the `changes`; null stands for a value that has gone. The last entry marks the end.

const PlainValues := preload("plain_values.gd")

## Null for a trace that is recorded, and not compared.
var _stored: Variant
var _tolerance: float
var _frame := -1
var _changes: Array[Dictionary] = []
## As of this frame: the last values, or the stored ones.
var _values := {}
var _next_entry := 0


static func is_well_formed(entries: Variant) -> bool:
	for entry: Variant in entries:
		if entry is not Dictionary or "frame" not in entry or "changes" not in entry:
			return false
		if entry.frame is not float or entry.changes is not Dictionary:
			return false
	return len(entries) > 0


func _init(stored: Variant, tolerance: float) -> void:
	_stored = stored
	_tolerance = tolerance


func is_new() -> bool:
	return _stored == null


## Takes the next frame's values. Returns a sentence if they are not the stored ones.
func add(values: Dictionary) -> String:
	_frame += 1
	if is_new():
		_record(values)
		return ""
	if _frame > _stored[-1].frame:
		return "It is longer than the stored one, which ends at its frame %d." % (_frame - 1)
	while _next_entry < len(_stored) and _stored[_next_entry].frame <= _frame:
		var entry: Dictionary = _stored[_next_entry].changes
		_next_entry += 1
		for name: String in entry:
			_values[name] = entry[name]
			if entry[name] == null:
				_values.erase(name)
	var difference := PlainValues.difference(_values, values, _tolerance)
	return "First at its frame %d: %s" % [_frame, difference] if difference else ""


## A sentence if the stored one goes on.
func end() -> String:
	var last: int = _stored[-1].frame
	var text := "It ends at its frame %d, and the stored one at %d." % [_frame, last]
	return text if _frame < last else ""


func changes() -> Array[Dictionary]:
	if _changes.is_empty() or _changes[-1].frame != _frame:
		_changes.append({"frame": _frame, "changes": {}})
	return _changes


func _record(values: Dictionary) -> void:
	var changed := {}
	for name: String in _values.merged(values):
		if _values.get(name) != values.get(name):
			changed[name] = values.get(name)
	if changed:
		_changes.append({"frame": _frame, "changes": changed})
	_values = values
