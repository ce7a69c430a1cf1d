@tool
extends RefCounted
## What the checks need to know of one scene or resource, taken from its text or from live nodes.
## It has an entry for each node that the scene itself creates or changes.

const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const TextFollower := preload("../../../core/paths/text_follower.gd")


class _Entry:
	var path: String
	var line := 0
	## Empty for an instance in a file, and for an override.
	var type := ""
	var instance := ""
	## The properties among `script`, `shape` and `root_node` that this entry sets, as text; a
	## resource is its path, and null is empty.
	var values: Dictionary[String, String] = {}
	## Each has `property`, `path` and `line`.
	var node_paths: Array[Dictionary] = []
	## Each has `animation`, `path`, `is_property` and `line`.
	var tracks: Array[Dictionary] = []
	## The files that hold further animations of this node.
	var animation_files := PackedStringArray()

	## It creates no node, and only changes one that another scene brings.
	func is_override() -> bool:
		return type.is_empty() and instance.is_empty()


var path: String
## By node path. The root is ".".
var entries: Dictionary[String, _Entry] = {}
## A node's path → those of the children that this scene gives it.
var children: Dictionary[String, Array] = {}
## "%Name" → that node's path.
var unique_names: Dictionary[String, String] = {}
## Each has `signal`, `from`, `to`, `method` and `line`.
var connections: Array[Dictionary] = []
## The files that it needs to load → the lines that declare each.
var dependencies: Dictionary[String, Array] = {}
## Built-in scripts and shaders by resource path. Each has `type`, `text` and its first `line`.
var built_ins: Dictionary[String, Dictionary] = {}
## The scenes that it instances, as a set of paths.
var instanced: Dictionary[String, bool] = {}
## Diagnostics for what keeps the file from loading.
var faults: Array[_Diagnostic] = []


func _init(file: String) -> void:
	path = file


func add(node: String, line: int) -> _Entry:
	var entry := _Entry.new()
	entry.path = node
	entry.line = line
	entries[node] = entry
	if node != ".":
		var siblings: Array = children.get_or_add(TextFollower.parent_path(node), [])
		siblings.append(node)
	return entry
