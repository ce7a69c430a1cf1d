@tool
extends RefCounted
## Takes a job to its handler, in the editor or in the game. A family of tools that the idle
## frames have not compiled yet is compiled when it is first needed.

const Conversation := preload("../../editor/play/conversation.gd")
const _GameRoute := preload("../../generated/types/enums.gd")._GameRoute
const _Job := preload("job.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Services := preload("../../editor/services.gd")

const FAMILY_SCRIPT := "res://" + Protocol.ADDON_FOLDER + "/shell/generated/%s.gd"
## The families whose handlers in the game change nothing and await nothing.
const READ_AT_HALT: Array[String] = ["query"]

var _services: _Services
var _families: Dictionary[String, RefCounted] = {}


func _init(services: _Services) -> void:
	_services = services


func answer(job: _Job) -> void:
	if not job.targets_game:
		await handler_of(job).call(job.args, job)
	elif job.policy.game == _GameRoute.EDITOR:
		await _family(job.policy.family).call(job.tool + "_in_game", job.args, job)
	else:
		var conversation := Conversation.new(job, _services.play)
		conversation.reads_at_halt = job.policy.family in READ_AT_HALT
		if await conversation.open():
			var reply := await conversation.ask(job.policy.family, job.tool, job.args)
			if reply != null:
				job.code = reply.code
				job.data = reply.data


## The editor's handler, which takes the validated arguments and the request.
func handler_of(job: _Job) -> Callable:
	return Callable(_family(job.policy.family), job.tool)


func _family(name: String) -> RefCounted:
	if not _families.has(name):
		var script: GDScript = load(FAMILY_SCRIPT % name)
		_families[name] = script.new(_services)
	return _families[name]
