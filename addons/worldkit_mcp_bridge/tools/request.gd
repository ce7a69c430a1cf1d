@tool
extends "../editor/state/task.gd"
## One call, as its handler sees it: who asks, which scene it is about, and where changes go.

const _Client := preload("../editor/state/client.gd")
const _Journal := preload("../core/journal.gd")
const NodeLookup := preload("../core/node_lookup.gd")
const _Scratch := preload("../editor/state/scratch.gd")
const _WriteGuard := preload("../editor/lasting/write_guard.gd")

var client: _Client
## The edited scene's root as the request started, or the one that a step has put in its place.
## Null if no scene is open.
var root: Node:
	get:
		if scratch != null and is_instance_valid(scratch.new_root):
			return scratch.new_root
		return root if is_instance_valid(root) else null
## Every change goes through it. The runner commits it as one undo step, or rolls it back.
var journal: _Journal
var scratch: _Scratch
## For an edit while a scene is open. Every write of a property goes through it.
var write_guard: _WriteGuard
## For a batch: runs a table of steps, as `run` in shell/dispatch/step_runner.gd describes.
var run_steps: Callable
## For a revert: takes a tool's name and arguments, runs it on this journal and awaits its reply.
var run_call: Callable
## For a call that has changed tabs before its first edit: makes the edited scene the request's.
var follow_tab: Callable
## For a call with more to do after its edits: commits the journal now, or rolls it back if the
## request has failed. The request gets a new journal.
var settle: Callable


## The edited scene's root, or a failure.
func scene() -> Node:
	if not is_instance_valid(root):
		fail(Codes.NO_SCENE, "No scene is open in the editor. Open or create one first.")
		return null
	return root


## The node of the edited scene at a client's path, or a failure.
func node_at(path: String) -> Node:
	var found := null if scene() == null else NodeLookup.find(root, path, self) as Node
	if found != null:
		scratch.named_nodes.append(found)
	return found
