@tool
extends RefCounted
## The differences between two lists of lines, by Myers' method. The engine offers no diff, and the
## dock needs one with no server connected.

## With more added and removed lines, all between the first and the last counts as replaced.
const MAX_DISTANCE := 1000
const CONTEXT := 2


## The lines from [member start] up to [member end] give way to [member lines].
class _Hunk:
	var start: int
	var end: int
	var lines: PackedStringArray

	func _init(first: int, past: int, added: PackedStringArray) -> void:
		start = first
		end = past
		lines = added


## In order, and none touches the next.
static func hunks(old: PackedStringArray, new: PackedStringArray) -> Array[_Hunk]:
	var found: Array[_Hunk] = []
	var at := Vector2i.ZERO
	for run: Vector3i in _common_runs(old, new) + [Vector3i(old.size(), new.size(), 0)]:
		if run.x > at.x or run.y > at.y:
			found.append(_Hunk.new(at.x, run.x, new.slice(at.y, run.y)))
		at = Vector2i(run.x + run.z, run.y + run.z)
	return found


## The lines of a unified diff, without the names of the files.
static func unified(old_text: String, new_text: String) -> PackedStringArray:
	var old := _lines(old_text)
	var all := hunks(old, _lines(new_text))
	var lines := PackedStringArray()
	var shift := 0
	var next := 0
	while next < all.size():
		var start := maxi(all[next].start - CONTEXT, 0)
		var at := start
		var body := PackedStringArray()
		var growth := 0
		while next < all.size() and all[next].start - at <= 2 * CONTEXT:
			var hunk := all[next]
			body += _marked(" ", old.slice(at, hunk.start))
			body += _marked("-", old.slice(hunk.start, hunk.end)) + _marked("+", hunk.lines)
			growth += hunk.lines.size() - (hunk.end - hunk.start)
			at = hunk.end
			next += 1
		var end := mini(at + CONTEXT, old.size())
		var spans := [_span(start, end - start), _span(start + shift, end - start + growth)]
		lines.append("@@ -%s +%s @@" % spans)
		lines += body + _marked(" ", old.slice(at, end))
		shift += growth
	return lines


static func _lines(text: String) -> PackedStringArray:
	return text.trim_suffix("\n").split("\n") if text else PackedStringArray()


static func _span(start: int, count: int) -> String:
	return "%d,%d" % [start + int(count > 0), count]


static func _marked(mark: String, lines: PackedStringArray) -> PackedStringArray:
	return Array(lines).map(func(line: String) -> String: return mark + line)


# Each is a place in the old lines, one in the new, and how many are alike from there.
static func _common_runs(old: PackedStringArray, new: PackedStringArray) -> Array:
	# For each number of edits: how far in the old lines they reach, on each diagonal.
	var reaches: Array[PackedInt32Array] = []
	for edits in MAX_DISTANCE + 1:
		var reach := PackedInt32Array()
		reach.resize(edits + 1)
		for removed in edits + 1:
			var x := 0 if edits == 0 else _entry(reaches[-1], removed)
			var y := x + edits - 2 * removed
			while x < old.size() and y < new.size() and old[x] == new[y]:
				x += 1
				y += 1
			reach[removed] = x
			if x >= old.size() and y >= new.size():
				reaches.append(reach)
				return _trace(reaches, removed)
		reaches.append(reach)
	var head := reaches[0][0]
	var tail := 0
	while tail < mini(old.size(), new.size()) - head and old[-1 - tail] == new[-1 - tail]:
		tail += 1
	return [Vector3i(0, 0, head), Vector3i(old.size() - tail, new.size() - tail, tail)]


static func _is_removal(last: PackedInt32Array, removed: int) -> bool:
	return removed == last.size() or (removed > 0 and last[removed - 1] >= last[removed])


static func _entry(last: PackedInt32Array, removed: int) -> int:
	return last[removed - 1] + 1 if _is_removal(last, removed) else last[removed]


static func _trace(reaches: Array[PackedInt32Array], removed: int) -> Array:
	var runs := []
	for edits in range(reaches.size() - 1, -1, -1):
		var x := 0 if edits == 0 else _entry(reaches[edits - 1], removed)
		if reaches[edits][removed] > x:
			runs.append(Vector3i(x, x + edits - 2 * removed, reaches[edits][removed] - x))
		if edits > 0 and _is_removal(reaches[edits - 1], removed):
			removed -= 1
	runs.reverse()
	return runs
