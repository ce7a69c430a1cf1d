extends RefCounted
## What a watch or a condition is about: a member of whichever node is at a path. The node may come
## late, go, or be made anew, and one that takes its place may lack the member.

const GameNodes := preload("../runtime/game_nodes.gd")
const _Reply := preload("../../core/reply.gd")

var node_path: String
## Whether a node with the member has been at the path during the step.
var was_found := false

## Has failed if the latest node at the path lacks the member.
var _lack := _Reply.new()


## Fails [param reply] unless it was found.
func require(reply: _Reply) -> void:
	if not was_found and not reply.failed:
		var trouble := _lack if _lack.failed else why_missing()
		reply.fail(trouble.code, trouble.message)


func why_missing() -> _Reply:
	var trouble := _Reply.new()
	return trouble if GameNodes.find(node_path, trouble) == null else _lack
