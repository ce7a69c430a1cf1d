@tool
extends "../core/reply.gd"
## One call, as a handler sees it: validated arguments in, one success or failure out.

const Codes := preload("../generated/codes.gd")
const _Editor := preload("../editor/services.gd")
const _Journal := preload("../core/journal.gd")
const _Link := preload("../shell/connection/link.gd")
const NodeLookup := preload("../core/node_lookup.gd")
const _Scratch := preload("scratch.gd")

var id: String
var tool: String
var policy: Dictionary
var args := {}
var link: _Link
var editor: _Editor
## The edited scene's root as the request started; null if no scene is open.
var root: Node
## Every change goes through it. The dispatcher commits it as one undo step, or rolls it back.
var journal: _Journal
var scratch: _Scratch
## Runs one step of a batch, given its tool and arguments, and returns the step's own request.
var run_step: Callable
var received_usec := Time.get_ticks_usec()
var deadline_msec: int
var is_cancelled := false
var is_finished := false


## An omitted text argument is empty, a flag false and a list empty.
func text(name: String) -> String:
	return args.get(name, "")


func flag(name: String) -> bool:
	return args.get(name, false)


func list(name: String) -> Array:
	return args.get(name, [])


func integer(name: String, omitted := 0) -> int:
	return args.get(name, omitted)


## The tool's effect; a change aimed at the game is no edit of the scene.
func effect() -> String:
	return "game" if targets_game() and policy.effect != "read" else policy.effect


func targets_game() -> bool:
	return text("target") == "game"


func is_edit() -> bool:
	return effect().ends_with("_edit")


## The edited scene's root, or a failure.
func scene() -> Node:
	if not is_instance_valid(root):
		fail(Codes.NO_SCENE, "No scene is open in the editor. Open or create one first.")
		return null
	return root


## The node that an argument names, or a failure.
func node(argument := "node_path") -> Node:
	var found := null if scene() == null else NodeLookup.find(root, text(argument), self) as Node
	if found != null:
		scratch.named_nodes.append(found)
	return found


func is_expired() -> bool:
	return Time.get_ticks_msec() >= deadline_msec


## [param done] must grow from one report to the next.
func report_progress(done: float, total: float, what: String) -> void:
	if not is_finished:
		link.send(
			{"type": "progress", "request_id": id, "done": done, "total": total, "message": what}
		)


## Awaits the next real frame. False, with the failure recorded, once the request is cancelled or
## out of time; [param what] completes "while waiting for".
func next_frame(what: String) -> bool:
	var tree := EditorInterface.get_base_control().get_tree()
	await tree.process_frame
	while editor.activity.is_in_progress_dialog() and not is_finished:
		await tree.process_frame
	if is_cancelled:
		fail(Codes.CANCELLED, "Cancelled while waiting for %s." % what)
	elif is_expired():
		fail(Codes.TIMEOUT, "Time ran out while waiting for %s. Try again." % what)
	return not failed


## Awaits frames until [param condition] holds; fails like [method next_frame].
func wait_until(condition: Callable, what: String) -> bool:
	while not condition.call():
		if not await next_frame(what):
			return false
	return true
