@tool
extends RefCounted
## Answers the calls that have `target: "game"`.

const Codes := preload("../../generated/codes.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const _Request := preload("../../tools/request.gd")
const Snippet := preload("../../shared/scripts/snippet.gd")


static func answer(request: _Request) -> void:
	if request.tool == "godot_get_logs":
		_read_logs(request)
		return
	var conversation := Conversation.new(request)
	if not await conversation.open():
		return
	if request.tool != "godot_run_script_snippet":
		await conversation.relay(request.tool, request.args)
	elif Snippet.check(request.text("source"), request):
		# An error in a snippet is the snippet's answer, and no reason to halt the game.
		conversation.run.tell_engine("set_ignore_error_breaks", [true])
		await conversation.relay(request.tool, request.args)
		conversation.run.tell_engine("set_ignore_error_breaks", [false])


static func _read_logs(request: _Request) -> void:
	var play := request.editor.play
	if play.run == null:
		request.fail(Codes.GAME_NOT_RUNNING, "No game has run yet. Start one with godot_play.")
	elif not play.link.hears_engine():
		request.fail(Codes.UNSUPPORTED, "This editor does not pass on the game's output.")
	else:
		play.run.logs.book.answer(request.args, request)
		if play.run.halt != null:
			request.warn(play.run.halt.sentence())
