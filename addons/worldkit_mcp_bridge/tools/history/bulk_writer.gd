@tool
extends RefCounted
## Does a run of simple godot_set_property steps without a request for each, which costs ten times
## the write. It takes on only what needs no warning and no error, and leaves the rest untouched.

const _Decoder := preload("../../shared/values/decoder.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const PlainProperties := preload("../../shared/values/plain_properties.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Validator := preload("../../core/validator.gd")

const PREVIOUS := 2
const STORED := 3

## Of the last write.
var is_changed := false

var _root: Node
var _journal: _Journal
var _path_format := Validator.pattern_of("node_path")
## Never shown: what fails here fails again as an ordinary step, which ends the batch.
var _refusal := _Reply.new()
var _decoder: _Decoder
## One step of the journal: the node, property, previous value and stored value of each change.
var _changes: Array[Array] = []
var _node: Node
var _slot: _Slot
var _previous: Variant


func _init(root: Node, journal: _Journal) -> void:
	_root = root
	_journal = journal
	_decoder = _Decoder.new(root, _refusal)


static func takes(tool: String, names: Array) -> bool:
	return tool == "godot_set_property" and names == ["node_path", "property", "value"]


## False, with nothing changed, if [param row] must run as an ordinary step.
func write(row: Array) -> bool:
	if row[0] is not String or row[1] is not String or row[2] == null:
		return false
	var path: String = row[0]
	var name: String = row[1]
	_node = null if _path_format.search(path) == null else NodeLookup.find(_root, path, _refusal)
	if _node == null or not Persistence.check_node(_root, _node, _refusal):
		return false
	_slot = PlainProperties.independent_slot(_node, name)
	if _slot == null:
		return false
	_previous = _node.get(name)
	var value: Variant = _decoder.decode(row[2], _slot, name, _previous)
	if _refusal.failed:
		return false
	_node.set(name, value)
	var stored: Variant = _node.get(name)
	if stored != value and not Equality.close(stored, value):
		_node.set(name, _previous)
		return false
	is_changed = not is_same(stored, _previous)
	if is_changed:
		if _changes.is_empty():
			_journal.record(_redo.bind(_changes), _undo.bind(_changes))
		_changes.append([_node, name, _previous, stored])
		_journal.touch(_node, name)
	return true


## What godot_set_property would have answered to the last write, which had [param args].
func answer(args: Dictionary) -> _Reply:
	var encoder := _Encoder.new(_root)
	var result := {
		"value": encoder.encode(_node.get(str(args.property)), _slot),
		"previous": encoder.encode(_previous, _slot),
		"is_changed": is_changed,
	}
	var reply := _Reply.new()
	PropertyWriter.new(_root, _journal, reply).report(_node, args, result)
	return reply


## Call it before anything else uses the journal, so that its steps stay in order.
func interrupt() -> void:
	_changes = []


static func _redo(changes: Array[Array]) -> void:
	for change in changes:
		_put(change, STORED)


static func _undo(changes: Array[Array]) -> void:
	for index in range(changes.size() - 1, -1, -1):
		_put(changes[index], PREVIOUS)


static func _put(change: Array, which: int) -> void:
	var node: Node = change[0]
	var name: String = change[1]
	node.set(name, change[which])
