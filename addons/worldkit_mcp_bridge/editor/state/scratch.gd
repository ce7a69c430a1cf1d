@tool
extends RefCounted
## What one call keeps while it runs. The steps of a batch share it, so that costly work is done
## once for all of them.

## The nodes that arguments have named so far, which are those that a step may have changed.
var named_nodes: Array[Node] = []
## Each is given the request after its last step, and only if its edits are to be kept.
var closing_steps: Array[Callable] = []
## Cleared at the end of the call: a helper may hold the request, which holds this.
var helpers := {}


## The call's one object of [param kind], made from [param arguments] at its first use.
func helper(kind: GDScript, arguments: Array) -> Variant:
	if not helpers.has(kind):
		helpers[kind] = kind.callv(&"new", arguments)
	return helpers[kind]
