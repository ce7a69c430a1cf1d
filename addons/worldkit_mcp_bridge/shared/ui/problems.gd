@tool
extends RefCounted
## The problems of all sizes and locales. One that several of them have is listed once.

const _GetUi := preload("../../generated/tools/get_ui.gd")
const _Piece := preload("piece.gd")

## What is being checked now; empty if the caller gave no choice.
var size := ""
var locale := ""

var _found: Dictionary[Array, _GetUi._Problem] = {}


func add(kind: _GetUi._Kind, piece: _Piece, message: String, other: _Piece = null) -> void:
	if not piece.origin.is_asked and (kind != _GetUi._Kind.OVERLAP or not other.origin.is_asked):
		return
	var key := [kind, piece.origin.path, "" if other == null else other.origin.path]
	if not _found.has(key):
		_found[key] = _GetUi._Problem.new(kind, piece.origin.path, message)
		if other != null:
			_found[key].other_path = other.origin.path
	var problem := _found[key]
	if size and not problem.sizes.has(size):
		problem.sizes += PackedStringArray([size])
	if locale and not problem.locales.has(locale):
		problem.locales += PackedStringArray([locale])


## The kinds take turns, so that many of one kind do not crowd the others out of a page.
func list() -> Array[_GetUi._Problem]:
	var turns: Array[Array] = []
	var counts: Dictionary[int, int] = {}
	for problem: _GetUi._Problem in _found.values():
		var turn: int = counts.get(problem.kind, 0)
		counts[problem.kind] = turn + 1
		if turn == turns.size():
			turns.append([])
		turns[turn].append(problem)
	var all: Array[_GetUi._Problem] = []
	for turn in turns:
		all.append_array(turn)
	return all
