extends RefCounted
## Changes the running game's nodes, where nothing is saved or undone.

const GameNodes := preload("game_nodes.gd")
const _Journal := preload("../../core/journal.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")


static func write(args: _SetProperty._Args, reply: _Reply) -> _SetProperty._Result:
	var node := GameNodes.find(args.node_path, reply)
	var journal := _Journal.new()
	var writer := PropertyWriter.new(GameNodes.root(), journal, reply)
	writer.must_persist = false
	var result := null if node == null else writer.answer(node, args) as _SetProperty._Result
	if reply.failed:
		journal.roll_back()
	return result
