@tool
extends RefCounted
## Calling the running game's methods.

const _CallMethod := preload("../../generated/tools/call_method.gd")
const CallsCalls := preload("../../editor/generated/calls_calls.gd")
const Codes := preload("../../generated/codes.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const _Play := preload("../../editor/play/play.gd")
const _Record := preload("../../generated/types/record.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")

var _play: _Play


func _init(services: _Services) -> void:
	_play = services.play


func godot_call_method(args: _CallMethod._Args, request: _Request) -> _CallMethod._Result:
	var conversation := Conversation.new(request, _play)
	if not await conversation.open():
		return null
	# An error in the method is the call's answer, and no reason to halt the game.
	conversation.run.tell_engine("set_ignore_error_breaks", [true])
	var result := await CallsCalls.godot_call_method(conversation, args)
	conversation.run.tell_engine("set_ignore_error_breaks", [false])
	if result != null:
		result.errors = conversation.run.logs.take_errors()
	elif request.code in [Codes.SCRIPT_ERROR, Codes.INVALID_VALUE]:
		# They are told with this failure, or the next call would seem to have caused them.
		var errors := conversation.run.logs.take_errors()
		if errors:
			request.add_details({"errors": _Record.to_jsons(errors)})
	return result
