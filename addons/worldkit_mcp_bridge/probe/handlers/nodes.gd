extends RefCounted
## Changes the running game's nodes, where nothing is saved or undone.

const GameNodes := preload("../runtime/game_nodes.gd")
const _Journal := preload("../../core/journal.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")
const _Request := preload("../runtime/request.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")


static func set_property(args: _SetProperty._Args, request: _Request) -> _SetProperty._Result:
	var node := GameNodes.find(args.node_path, request)
	var journal := _Journal.new()
	var writer := PropertyWriter.new(GameNodes.root(), journal, request)
	writer.must_persist = false
	var result := null if node == null else writer.answer(node, args) as _SetProperty._Result
	if request.failed:
		journal.roll_back()
	return result


func godot_set_property(args: _SetProperty._Args, request: _Request) -> _SetProperty._Result:
	var result := set_property(args, request)
	if result != null:
		request.warn(_Request.NOT_SAVED)
	return result
