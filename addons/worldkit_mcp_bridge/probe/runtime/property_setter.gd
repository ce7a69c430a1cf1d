extends RefCounted
## godot_set_property in the game, where nothing is saved or undone.

const GameNodes := preload("game_nodes.gd")
const _Journal := preload("../../core/journal.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")


static func apply(args: _SetProperty._Args, reply: _Reply) -> _SetProperty._Result:
	var node := GameNodes.find(args.node_path, reply)
	if node == null:
		return null
	var writer := PropertyWriter.new(GameNodes.root(), _Journal.new(), reply)
	writer.must_persist = false
	return writer.answer(node, args)
