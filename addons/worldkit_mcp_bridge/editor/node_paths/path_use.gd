@tool
extends RefCounted
## One place that spells a node path: a literal in a script, a line of another scene, or a value.

var path: String
## The node itself, where a value is a node and no path. That needs no mending.
var node: Node
## The file that holds it, unless that is the edited scene, and the line if it is known.
var file: String
var line: int
## The path starts this many parents above the node that it is given for.
var climbs := 0
## Why it cannot be rewritten, where that is known from the start.
var obstacle := ""
## It is in a scene that holds the edited one, and follows a move when that is saved.
var follows_save := false
## In another file, it is spelt from the tree's root.
var is_from_tree := false


func _init(node_path: String, holding_file := "", line_number := 0) -> void:
	path = node_path
	file = holding_file
	line = line_number
