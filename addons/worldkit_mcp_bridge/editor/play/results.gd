@tool
extends RefCounted
## The latest verdicts of tests and findings of the explorer, for the person to look through.

signal changed

enum _Kind { TEST, FINDING, ROUTE }

const KEPT := 200

## Oldest first.
var entries: Array[_Entry] = []


class _Entry:
	var kind := _Kind.TEST
	var name := ""
	var has_passed := false
	var message := ""
	## Where it failed, as far as that is known.
	var path := ""
	var line := 0
	## The arguments of godot_playtest that repeat it; empty for a test of a framework.
	var playtest := {}
	var unix_time := Time.get_unix_time_from_system()


## A later result of the same kind and name takes the place of the earlier one.
func add(entry: _Entry) -> void:
	var is_other := func(it: _Entry) -> bool: return it.kind != entry.kind or it.name != entry.name
	entries.assign(entries.filter(is_other).slice(1 - KEPT))
	entries.append(entry)
	changed.emit()
