@tool
extends RefCounted
## Takes one edit out of a text that has been edited since: a three-way merge by lines. Unlike
## git's, it lets edits of neighbouring lines be, unless the later lines belong to a block that
## would go.

const _LineDiff := preload("line_diff.gd")

## Only of use if nothing clashes.
var text: String
## The lines of the current text, counted from 1, at which later work is in the way.
var clashes := PackedInt32Array()

var _base: PackedStringArray
var _has_sections: bool


## The edit made [param after] of [param before]. [param has_sections] is for a scene or the like,
## where a line belongs to the heading above it and the order of lines is of no account.
func _init(before: String, after: String, current: String, has_sections: bool) -> void:
	_base = after.split("\n")
	_has_sections = has_sections
	var lines := current.split("\n")
	var later := _LineDiff.hunks(_base, lines)
	var merged := PackedStringArray()
	var copied := 0
	var next := 0
	# How far the later hunks that have been passed have moved the lines.
	var shift := 0
	for back in _LineDiff.hunks(_base, before.split("\n")):
		var is_due := true
		while next < later.size() and later[next].end <= back.start:
			if _is_same_place(back, later[next]):
				is_due = is_due and back.lines != later[next].lines
				if is_due and not has_sections:
					clashes.append(back.start + shift + 1)
			shift += later[next].lines.size() - (later[next].end - later[next].start)
			next += 1
		var other: _LineDiff._Hunk = later[next] if next < later.size() else null
		if other != null and _is_same_place(back, other) and back.lines == other.lines:
			is_due = false
		elif other != null and (other.start < back.end or _is_orphaned(other, back)):
			clashes.append(other.start + shift + 1)
		elif is_due and _is_in_other_block(back, lines, back.start + shift):
			clashes.append(back.start + shift + 1)
		if is_due and clashes.is_empty():
			merged += lines.slice(copied, back.start + shift) + back.lines
			copied = back.end + shift
	text = "\n".join(merged + lines.slice(copied))


static func _is_same_place(one: _LineDiff._Hunk, other: _LineDiff._Hunk) -> bool:
	return one.start == other.start and one.end == other.end


# Blocks that look alike may have changed places, and the diff then pairs one's lines with the
# other's. A head that is nowhere now was only reworded.
func _is_in_other_block(back: _LineDiff._Hunk, lines: PackedStringArray, place: int) -> bool:
	var own := _depths(_base.slice(back.start, back.end) + back.lines)
	if own.is_empty():
		return false
	var heads := _heads(lines, place, own[0])
	var has_moved := func(head: String) -> bool: return head not in heads and head in lines
	return _heads(_base, back.start, own[0]).any(has_moved)


# The first lines of the blocks around a line of that depth at [param place].
func _heads(lines: PackedStringArray, place: int, depth: int) -> Array[String]:
	var heads: Array[String] = []
	while place > 0 and depth > 0:
		place -= 1
		for other in _depths([lines[place]]):
			if other < depth:
				heads.append(lines[place])
				depth = other
	return heads


# Whether the later lines continue a block whose head would be taken away.
func _is_orphaned(later: _LineDiff._Hunk, back: _LineDiff._Hunk) -> bool:
	var gone := _depths(_base.slice(back.start, back.end))
	var added := _depths(later.lines)
	if gone.is_empty() or added.is_empty() or _depths(_base.slice(back.end, later.start)):
		return false
	var put_back := _depths(back.lines)
	return added[0] > gone.min() and (put_back.is_empty() or put_back.min() > gone.min())


# Of the lines that are not blank.
func _depths(lines: PackedStringArray) -> Array[int]:
	var depths: Array[int] = []
	for line in lines:
		if line.strip_edges().is_empty():
			continue
		if _has_sections:
			depths.append(int(not line.begins_with("[")))
		else:
			depths.append(line.length() - line.strip_edges(true, false).length())
	return depths
