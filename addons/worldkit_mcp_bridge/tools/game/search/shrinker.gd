@tool
extends RefCounted
## Offers ever simpler versions of a trail, and keeps each that still does the same.

enum _Way { DROP_INPUT, SKIP_FRAMES, DROP_PRESSES, JOIN_PRESSES, DONE }

const _Trail := preload("trail.gd")

const LEAST_SKIP := 6
## Frames are skipped in finer parts only once the presses are few, since each try is a whole play.
const COARSE_PARTS := 8

var trail: _Trail

## The way, the size of a part, and which part is next.
var _next := Vector3i(_Way.DROP_INPUT, 1, 0)
var _offered: Array[Vector3i] = []
var _after_offer: Vector3i
var _has_shrunk := false


func _init(first: _Trail) -> void:
	trail = first


## Empty once nothing more can be taken out.
func offer(count: int) -> Array[_Trail]:
	var trails: Array[_Trail] = []
	var at := _next
	_offered.clear()
	while trails.size() < count and at.x != _Way.DONE:
		if at.z >= _part_count(at):
			at = _after_parts(at)
			continue
		var version := _version(at)
		if version != null and version.cost() < trail.cost():
			trails.append(version)
			_offered.append(at)
		at.z += 1
	_after_offer = at
	if trails.is_empty() and _has_shrunk:
		_has_shrunk = false
		_next = Vector3i(_Way.DROP_INPUT, 1, 0)
		return offer(count)
	return trails


## The first [param count] of the offered trails do not do the same.
func reject(count: int) -> void:
	_next = _offered[count] if count < _offered.size() else _after_offer


## [param simpler] is the offered trail of this index, perhaps ended earlier.
func accept(index: int, simpler: _Trail) -> void:
	trail = simpler
	_next = _offered[index]
	_has_shrunk = true


func _inputs() -> Array:
	var numbers := {}
	for press in trail.presses:
		numbers[press.y] = true
	return numbers.keys()


func _part_count(at: Vector3i) -> int:
	if at.x == _Way.DROP_INPUT:
		return _inputs().size()
	return ceili(float(trail.frames if at.x == _Way.SKIP_FRAMES else trail.presses.size()) / at.y)


func _after_parts(at: Vector3i) -> Vector3i:
	match at.x:
		_Way.DROP_INPUT:
			return Vector3i(_Way.SKIP_FRAMES, maxi(trail.frames >> 1, LEAST_SKIP), 0)
		_Way.SKIP_FRAMES:
			var parts := COARSE_PARTS * (1 if trail.presses.size() > COARSE_PARTS else 4)
			if at.y >> 1 >= LEAST_SKIP and at.y * parts > trail.frames:
				return Vector3i(at.x, at.y >> 1, 0)
			return Vector3i(_Way.DROP_PRESSES, maxi(trail.presses.size() >> 2, 1), 0)
		_Way.DROP_PRESSES:
			return Vector3i(at.x, at.y >> 1, 0) if at.y > 1 else Vector3i(_Way.JOIN_PRESSES, 1, 0)
	return Vector3i(_Way.DONE, 1, 0)


func _version(at: Vector3i) -> _Trail:
	match at.x:
		_Way.DROP_INPUT:
			var input: int = _inputs()[at.z]
			return trail.without(func(press: Vector3i) -> bool: return press.y == input)
		_Way.SKIP_FRAMES:
			return trail.skipping(at.z * at.y, at.y)
		_Way.DROP_PRESSES:
			var part := trail.presses.slice(at.z * at.y, (at.z + 1) * at.y)
			return trail.without(func(press: Vector3i) -> bool: return press in part)
	return trail.joining(at.z)
