@tool
extends RefCounted
## One thing that an action changed, in a form that outlives the editor. docs/history.md describes
## what each kind holds.

## Stored as numbers, so a new kind goes at the end.
enum _Kind {
	VALUE,
	TRAIT,
	ADDED,
	REMOVED,
	MOVED,
	RETYPED,
	CONNECTION,
	CELLS,
	ANIMATION,
	FILE,
	FILE_MOVED,
	SETTING,
	IMPORT,
}

const _Change := preload("change.gd")

var kind: _Kind
## Empty for the scene in whose tab the action was taken.
var file := ""
## From the scene's root, as it was at that step. Empty if the change is not in a scene.
var node := ""
## The properties that lead from the node or the file to the resource that changed.
var trail: Array = []
var name := ""
## Frozen values, and the built-in resources that those refer to.
var before := {}
var after := {}
var parts := {}
var details := {}
## It only follows from another change, as a rewritten path does from a move.
var is_following := false
## Fills in the rest, for work that can wait until the reply has been sent.
var complete: Callable


static func from_array(stored: Array) -> _Change:
	var change := _Change.new()
	change.kind = stored[0]
	change.file = stored[1]
	change.node = stored[2]
	change.trail = stored[3]
	change.name = stored[4]
	change.before = stored[5]
	change.after = stored[6]
	change.parts = stored[7]
	change.details = stored[8]
	change.is_following = stored[9]
	return change


func to_array() -> Array:
	if complete.is_valid():
		complete.call(self)
		complete = Callable()
	return [kind, file, node, trail, name, before, after, parts, details, is_following]


## As a client would name it.
func property_path() -> String:
	return ":".join(trail + [name]) if trail else name
