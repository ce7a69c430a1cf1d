@tool
extends RefCounted
## A way to play from the game's start: which inputs are held when. It never changes.

const _Trail := preload("trail.gd")

## An input weighs as much as so many frames, when trails are compared.
const INPUT_FRAMES := 20

## In order. Each is the frame, the input's number among the search's, and the frames held.
var presses: Array[Vector3i]
var frames: int


func _init(given: Array[Vector3i], length: int) -> void:
	presses = given
	presses.sort()
	frames = length


func cost_until(frame: int) -> int:
	return frame + INPUT_FRAMES * presses.bsearch(Vector3i(frame, -1, 0))


func cost() -> int:
	return cost_until(frames)


func until(frame: int) -> _Trail:
	var kept: Array[Vector3i] = presses.slice(0, presses.bsearch(Vector3i(frame, -1, 0)))
	for at in kept.size():
		kept[at].z = mini(kept[at].z, frame - kept[at].x)
	return new(kept, frame)


## [param is_unwanted] is given each press.
func without(is_unwanted: Callable) -> _Trail:
	var kept: Array[Vector3i] = []
	kept.assign(presses.filter(func(press: Vector3i) -> bool: return not is_unwanted.call(press)))
	return new(kept, frames)


## With these frames taken out, so that all later ones come earlier.
func skipping(first: int, count: int) -> _Trail:
	var moved := func(frame: int) -> int: return frame - clampi(frame - first, 0, count)
	var kept: Array[Vector3i] = []
	for press in presses:
		var start: int = moved.call(press.x)
		var end: int = moved.call(press.x + press.z)
		if end > start:
			kept.append(Vector3i(start, press.y, end - start))
	var length: int = moved.call(frames)
	return new(kept, maxi(length, 1))


## With this press held until the next of the same input ends; null if there is no such.
func joining(index: int) -> _Trail:
	for later in range(index + 1, presses.size()):
		if presses[later].y == presses[index].y:
			var kept := presses.duplicate()
			kept[index].z = presses[later].x + presses[later].z - presses[index].x
			kept.remove_at(later)
			return new(kept, frames)
	return null
