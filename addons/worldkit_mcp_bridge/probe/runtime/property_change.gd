extends RefCounted
## godot_set_property in the game, where nothing is saved or undone.

const GameNodes := preload("game_nodes.gd")
const _Journal := preload("../../core/journal.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Reply := preload("../../core/reply.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")


static func apply(args: Dictionary, reply: _Reply) -> bool:
	var node := GameNodes.find(str(args.node_path), reply)
	if node != null:
		var writer := PropertyWriter.new(GameNodes.root(), _Journal.new(), reply)
		writer.must_persist = false
		reply.end_with(writer.answer(node, _SetProperty._Args.from_json(args)))
	return not reply.failed
