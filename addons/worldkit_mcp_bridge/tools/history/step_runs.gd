@tool
extends RefCounted
## Reads the steps of a batch as the server sends them. Neighbours with the same tool and argument
## names come as one table, since Godot takes longer to parse a step than to run it.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")


## Each run has a `tool`, its argument `names`, and `rows` of as many values.
static func read(steps: Array, reply: _Reply) -> Array[Dictionary]:
	var runs: Array[Dictionary] = []
	var count := 0
	for step: Dictionary in steps:
		var table: Array = step.arguments if step.arguments is Array else []
		if not _is_table(table):
			reply.fail(Codes.INVALID_ARGUMENT, "The arguments of steps[%d] are no table." % count)
			return []
		runs.append({"tool": step.tool, "names": table[0], "rows": table.slice(1)})
		count += table.size() - 1
	if count > Limits.BATCH_STEPS:
		reply.fail(Codes.TOO_LARGE, "steps is longer than the limit of %d." % Limits.BATCH_STEPS)
	return runs


static func arguments(names: Array, row: Array) -> Dictionary:
	var named := {}
	for index in names.size():
		named[str(names[index])] = row[index]
	return named


static func _is_table(table: Array) -> bool:
	for row: Variant in table:
		if row is not Array or len(row) != len(table[0]):
			return false
	return table.size() > 1
