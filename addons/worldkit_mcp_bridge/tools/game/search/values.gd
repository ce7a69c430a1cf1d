@tool
extends RefCounted
## Learns which of a game's values say how far it has come, and which change all the time.

const _StateSample := preload("../../../generated/types/state_sample.gd")
const Wire := preload("../../../shared/wire.gd")

## Changes in one play after which a value makes no stage, and after which it is not read at all.
const RESTLESS := 5
const RESTLESS_WHEN_IDLE := 2
const NOISY := 40
## What the last input set off is over by then.
const SETTLING_FRAMES := 60
## Larger counts are told apart only by their power of two.
const EXACT_COUNT := 16
const MOST_SETTINGS := 48

var ignored := PackedStringArray()

var _pinned: PackedStringArray
var _first: Dictionary[String, Variant] = {}
## For each restless value, the settings that were seen.
var _restless: Dictionary[String, Dictionary] = {}
var _telling: Dictionary[String, bool] = {}


## [param pinned] always make a stage.
func _init(pinned: PackedStringArray) -> void:
	_pinned = pinned + PackedStringArray([Wire.NODES_LEFT, Wire.BUTTONS, Wire.PAUSED])


## The values that have made stages.
func telling() -> PackedStringArray:
	return _telling.keys().filter(func(name: String) -> bool: return not _restless.has(name))


## True if a value has turned out to be restless.
func learn(samples: Array[_StateSample], is_idle: bool) -> bool:
	var counts: Dictionary[String, int] = {}
	var known := _restless.size()
	for at in range(1, samples.size()):
		if not is_idle or samples[at].frame > samples[0].frame + SETTLING_FRAMES:
			for name: String in samples[at].changes:
				counts[name] = counts.get(name, 0) + 1
	for name in counts:
		if name in _pinned:
			continue
		if counts[name] >= (RESTLESS_WHEN_IDLE if is_idle else RESTLESS):
			_restless.get_or_add(name, {})
		if counts[name] >= NOISY and name not in ignored:
			ignored.append(name)
	return _restless.size() > known


## Only what differs from how it was first seen is held, so a node that has gone leaves no trace.
func changed(before: Dictionary, changes: Dictionary) -> Dictionary:
	var now := before.duplicate()
	for name: String in changes:
		var value: Variant = _coarse(name, changes[name])
		if value == null or is_same(value, _first.get_or_add(name, value)):
			now.erase(name)
		else:
			now[name] = value
			_telling[name] = true
	return now


func stage_of(now: Dictionary) -> int:
	var stage := 0
	for name: String in now:
		if not _restless.has(name):
			stage += hash([name, now[name]])
	return stage


func progress_of(now: Dictionary) -> int:
	var count := 0
	for name: String in now:
		count += int(not _restless.has(name))
	return count


## A key for each restless value among [param changes].
func rare_settings(changes: Dictionary) -> PackedInt64Array:
	var keys := PackedInt64Array()
	for name: String in changes:
		var value: Variant = _coarse(name, changes[name])
		if _restless.has(name) and value != null and not _restless[name].has(value):
			if _restless[name].size() < MOST_SETTINGS:
				_restless[name][value] = true
				keys.append(hash([name, value]))
	return keys


func _coarse(name: String, value: Variant) -> Variant:
	if value is not int or name in [Wire.NODES_LEFT, Wire.BUTTONS] or abs(value) <= EXACT_COUNT:
		return value
	var count: int = value
	var first: Variant = _first.get(name, value)
	# Health that goes down from 100 matters as much as a count that goes up from 0.
	if first is int and abs(count - first) <= EXACT_COUNT:
		return value
	return signi(count) * nearest_po2(absi(count))
