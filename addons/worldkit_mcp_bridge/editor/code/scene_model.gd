@tool
extends RefCounted
## What is known of one scene or resource file, taken from its text or from live objects. It has an
## entry for each node that the scene itself creates or changes, and for each resource in it.

const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const TextFollower := preload("../../core/paths/text_follower.gd")

var path: String
## Read from objects. Those have lost whatever did not fit them, and have no lines.
var is_live := false
var root_name := ""
## By node path. The root is ".".
var entries: Dictionary[String, _Entry] = {}
## By resource path, which is the file's own or ends in "::" and an id.
var resources: Dictionary[String, _Entry] = {}
## A node's path → those of the children that this scene gives it.
var children: Dictionary[String, Array] = {}
## "%Name" → that node's path.
var unique_names: Dictionary[String, String] = {}
var connections: Array[_Connection] = []
var dependencies: Array[_Dependency] = []
## Built-in scripts and shaders by resource path. Each has `type`, `text` and its first `line`.
var built_ins: Dictionary[String, Dictionary] = {}
## The scenes that it instances, as a set of paths.
var instanced: Dictionary[String, bool] = {}
## Diagnostics for what keeps the file from loading.
var faults: Array[_Diagnostic] = []

var _nodes_by_file: Dictionary[String, Array] = {}


class _Value:
	var line := 0
	## TYPE_NIL for null, and where it cannot be told.
	var type := TYPE_NIL
	## A string's or a node path's content, a resource's path, or the start of anything else.
	var text := ""


## A node or a resource.
class _Entry:
	var path: String
	var line := 0
	## Empty for an instance in a file, and for an override.
	var type := ""
	var instance := ""
	## In the file's order. Each animation library is "libraries/" and its name.
	var values: Dictionary[String, _Value] = {}
	## Each has `property`, `path` and `line`.
	var node_paths: Array[Dictionary] = []
	## The properties whose paths Godot replaces with the nodes.
	var linked := PackedStringArray()
	var groups := PackedStringArray()
	## The animations of a library or of sprite frames, or the nodes of a state machine or a blend
	## tree: name → resource path.
	var parts: Dictionary[String, String] = {}
	## The parts that a state machine's transitions or a blend tree's connections join.
	var joined := PackedStringArray()
	var tracks: Array[_Track] = []

	## It creates no node, and only changes one that another scene brings.
	func is_override() -> bool:
		return type.is_empty() and instance.is_empty()

	func text_of(property: String, unset := "") -> String:
		return values[property].text if values.has(property) else unset


## Of an animation, or one property that a synchronizer sends.
class _Track:
	var path: String
	var is_enabled := true
	var line := 0
	## As a file spells it: "value", "bezier", "method", "animation" and so on.
	var type: String
	## The methods that it calls, or the names that its keys hold. Each has `name` and `line`, and a
	## call also `count`, that of its arguments.
	var keys: Array[Dictionary] = []


class _Connection:
	var signal_name := ""
	var from := "."
	var to := "."
	var method := ""
	var line := 0
	## How many of the signal's arguments are dropped, and how many others are added.
	var dropped := 0
	var added := 0


class _Dependency:
	## The one that Godot loads, and the one that the text names beside the uid.
	var file: String
	var written: String
	var uid := ""
	var type := ""
	var line := 0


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


## The paths of the nodes that this scene gives the script.
func nodes_with(script: String) -> Array:
	return _index().get(script, [])


## The paths of the nodes that are instances of the scene.
func instances_of(scene: String) -> Array:
	return _index().get(scene, [])


func add_resource(resource_path: String, type: String, line: int) -> _Entry:
	var entry := _Entry.new()
	entry.path = resource_path
	entry.type = type
	entry.line = line
	resources[resource_path] = entry
	return entry


func add_dependency(file: String) -> _Dependency:
	var dependency := _Dependency.new()
	dependency.file = file
	dependency.written = file
	dependencies.append(dependency)
	return dependency


func _index() -> Dictionary[String, Array]:
	if _nodes_by_file.is_empty():
		for entry: _Entry in entries.values():
			for file: String in [entry.text_of("script"), entry.instance]:
				var nodes: Array = _nodes_by_file.get_or_add(file, [])
				if file:
					nodes.append(entry.path)
	return _nodes_by_file
