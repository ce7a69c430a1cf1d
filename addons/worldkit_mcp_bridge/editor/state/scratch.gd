@tool
extends RefCounted
## What one call keeps while it runs. The steps of a batch share it, so that costly work is done
## once for all of them.

## The nodes that arguments have named so far, which are those that a step may have changed.
var named_nodes: Array[Node] = []
## The root that a step has given the scene. A rollback frees it.
var new_root: Node
## Each is given the request after its last step, and only if its edits are to be kept.
var closing_steps: Array[Callable] = []
## Cleared at the end of the call: a helper may hold the request, which holds this.
var helpers := {}


## The call's one object of [param kind], made from [param arguments] at its first use.
func helper(kind: GDScript, arguments: Array) -> Variant:
	if not helpers.has(kind):
		helpers[kind] = kind.callv(&"new", arguments)
	return helpers[kind]


## For when a node has been replaced, which a helper may know. Those that have a closing step stay.
func forget_nodes() -> void:
	var closing := closing_steps.map(func(step: Callable) -> Object: return step.get_object())
	for kind: Variant in helpers.keys():
		if helpers[kind] not in closing:
			helpers.erase(kind)
