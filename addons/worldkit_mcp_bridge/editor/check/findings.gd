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


## What stands for the findings in a later comparison: an identity → the lines that have it.
static func tally(found: Array[_Diagnostic]) -> Dictionary:
	var lines := {}
	for one in found:
		lines[_identity(one)] = lines.get(_identity(one), []) + [one.line]
	return lines


## Those that are not in the earlier [method tally]. Where more are alike than before and the old
## ones have moved, nothing tells which is new, so all of them are.
static func new_since(earlier: Dictionary, found: Array[_Diagnostic]) -> Array[_Diagnostic]:
	var now := tally(found)
	var is_new := func(it: _Diagnostic) -> bool:
		var old: Array = earlier.get(_identity(it), [])
		var lines: Array = now[_identity(it)]
		return lines.size() > old.size() and not (it.line in old and old.all(lines.has))
	return found.filter(is_new)


# Without the line, which any edit above it changes, and without the near names.
static func _identity(one: _Diagnostic) -> int:
	var subject := one.message.get_slice(" Did you mean", 0).get_slice(" It has ", 0)
	return [one.path, one.kind, one.severity, subject].hash()
