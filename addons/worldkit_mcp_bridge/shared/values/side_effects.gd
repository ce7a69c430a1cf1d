@tool
extends RefCounted
## What the write of one node's property does to the other nodes of the edited scene. Setting the
## old value again does not take that back: a button stays released, a child stays where it was put.

const _ChangeNotes := preload("../../core/change_notes.gd")
const Equality := preload("equality.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const Limits := preload("../../generated/limits.gd")
const PropertyList := preload("property_list.gd")
const _Reply := preload("../../core/reply.gd")
const _SideEffects := preload("side_effects.gd")
const Wording := preload("../../core/wording.gd")

## The engine's properties whose setters reach other nodes.
const REACHING: Dictionary[String, bool] = {"button_pressed": true, "folded": true, "visible": true}

## Counts the nodes that were read in one frame, since a batch may write a property many times.
static var _read := 0
static var _read_frame := -1

var _holder: Node
## Null unless the whole scene is watched.
var _root: Node
## Before the write, of every watched node; after it, only of those that it changed.
var _states: Array[_State] = []
## The nodes outside the holder's branch that came or went. Undo leaves them so.
var _strays := PackedStringArray()


## Call just before the write. Null if it reaches no other node, or if there are too many to read.
static func watch(holder: Object, property: String, runs_script: bool) -> _SideEffects:
	var node := holder as Node
	var nodes := [] if runs_script else _reached_by_engine(node, property)
	if not (runs_script or nodes) or node == null or not node.is_inside_tree():
		return null
	var root := node.get_tree().edited_scene_root
	if root == null:
		return null
	var effects := _SideEffects.new()
	effects._holder = node
	if runs_script:
		nodes = _affordable_branch(root)
		effects._root = root if nodes else null
		nodes = nodes if nodes else _affordable_branch(node)
	for other: Node in nodes:
		if other != node:
			effects._states.append(_State.new(other, node.is_ancestor_of(other)))
	return effects if nodes else null


static func _reached_by_engine(node: Node, property: String) -> Array:
	match property:
		"button_pressed" when node is BaseButton:
			var group := (node as BaseButton).button_group
			return [] if group == null else group.get_buttons()
		"folded" when node is FoldableContainer:
			var group := (node as FoldableContainer).foldable_group
			return [] if group == null else group.get_containers()
		"visible" when node != null and node.get_parent() is TabContainer:
			return [node.get_parent()] + node.get_parent().get_children()
	return []


static func _affordable_branch(top: Node) -> Array:
	if _read_frame != Engine.get_process_frames():
		_read_frame = Engine.get_process_frames()
		_read = 0
	var nodes := [] if _read >= Limits.WATCHED_NODES else _branch(top)
	# One that is too large costs little, but is not listed for every step of a batch either.
	var is_affordable := _read + nodes.size() <= Limits.WATCHED_NODES
	_read += nodes.size() if is_affordable else ceili(nodes.size() / 20.0)
	return nodes if is_affordable else []


static func _branch(top: Node) -> Array:
	return [top] + top.find_children("*", "", true, true)


## Call just after the write. True if it changed another node.
func finish(property: String, reply: _Reply) -> bool:
	var known := {_holder: true}
	var changed: Array[_State] = []
	for state in _states:
		var node := instance_from_id(state.id) as Node
		if node != null and node.is_inside_tree() and not node.is_queued_for_deletion():
			if state.keep_changed(node):
				changed.append(state)
		elif not state.is_below:
			_strays.append(state.name)
		known[node] = true
	_states = changed
	for node: Node in [] if _root == null else _branch(_root):
		if not known.has(node) and not _holder.is_ancestor_of(node):
			_strays.append(node.name)
	if _strays:
		var text := "The setter of %s added or removed nodes outside %s, which undo leaves so: %s."
		reply.warn(text % [property, _holder.name, Wording.listed(_strays)])
	return not (_states.is_empty() and _strays.is_empty())


## A script that reaches other nodes does so again when the write is reverted. The engine does not.
func note(notes: _ChangeNotes) -> void:
	for state: _State in _states if _holder.get_script() == null else []:
		var node := instance_from_id(state.id) as Node
		for index in state.names.size():
			var name := String(state.names[index])
			notes.values(node, {name: state.values[index]}, {name: node.get(name)})


## Call once the old value is set again.
func restore(leftovers: _Leftovers) -> void:
	for state in _states:
		var node := instance_from_id(state.id)
		for index in 0 if node == null else state.names.size():
			if not Equality.exact(node.get(state.names[index]), state.values[index]):
				node.set(state.names[index], state.values[index])
	if _strays:
		var text := "A script added or removed these nodes, and that is not taken back: %s."
		leftovers.report(text % Wording.listed(_strays))


class _State:
	var id: int
	var name: StringName
	var is_below: bool
	var names: Array[StringName]
	var values: Array

	func _init(node: Node, is_below_holder: bool) -> void:
		id = node.get_instance_id()
		name = node.name
		is_below = is_below_holder
		names = PropertyList.stored_names(node)
		values = names.map(node.get)

	## Forgets the values that the node still has. False if those are all.
	func keep_changed(node: Node) -> bool:
		var now := names.map(node.get)
		var all_names := names
		var all_values := values
		names = []
		values = []
		for index in 0 if now == all_values else now.size():
			if not Equality.exact(now[index], all_values[index]):
				names.append(all_names[index])
				values.append(all_values[index])
		return not names.is_empty()
