extends RefCounted
## Sets a property in the running game.

const GameProperties := preload("../runtime/game_properties.gd")
const _Request := preload("../runtime/request.gd")
const _SetProperty := preload("../../generated/tools/set_property.gd")


func godot_set_property(args: _SetProperty._Args, request: _Request) -> _SetProperty._Result:
	var result := GameProperties.write(args, request)
	if result != null:
		request.warn(_Request.NOT_SAVED)
	return result
