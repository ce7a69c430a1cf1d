@tool
extends RefCounted
## One place that spells out a node path. This base class is a place that cannot be rewritten.

var path: String
## The file that holds it, unless that is the edited scene, and the line if it is known.
var file := ""
var line := 0
## The path starts this many parents above the node that it is given for.
var climbs := 0
## Why it cannot be rewritten, where that is known from the start.
var obstacle := ""


## The steps that make it [param _new_path] and that take that back, or none if the change is
## written later.
func rewrite(_new_path: String) -> Array[Callable]:
	return []
