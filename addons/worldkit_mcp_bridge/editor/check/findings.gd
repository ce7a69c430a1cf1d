@tool
extends "../scripts/diagnostics.gd"
## Puts findings in order, and tells the new ones from those of an earlier check.


## Each once. The project's own come first, and among those the errors.
static func in_order(found: Array) -> Array[_Diagnostic]:
	var by_key: Dictionary[String, _Diagnostic] = {}
	for one: _Diagnostic in found:
		by_key["%d %s" % [int(one.path.begins_with(ADDONS)), key(one)]] = one
	by_key.sort()
	return by_key.values()


## What stands for the findings in a later comparison: each one's identity → how many have it.
static func tally(found: Array[_Diagnostic]) -> Dictionary:
	var counts := {}
	for one in found:
		counts[_identity(one)] = counts.get(_identity(one), 0) + 1
	return counts


## Those that are not in the earlier [method tally]. Where more are alike than before, nothing tells
## which is new, so all of them are.
static func new_since(earlier: Dictionary, found: Array[_Diagnostic]) -> Array[_Diagnostic]:
	var now := tally(found)
	var is_new := func(it: _Diagnostic) -> bool:
		return now[_identity(it)] > earlier.get(_identity(it), 0)
	return found.filter(is_new)


# Without the line, which any edit above it changes, and without the near names.
static func _identity(one: _Diagnostic) -> int:
	var subject := one.message.get_slice(" Did you mean", 0).get_slice(" It has ", 0)
	return [one.path, one.kind, one.severity, subject].hash()
