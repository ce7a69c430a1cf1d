@tool
extends RefCounted
## Reading the edited scene's interface.

const _GetUi := preload("../../generated/tools/get_ui.gd")
const _Pace := preload("../../core/pace.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const _Survey := preload("../../shared/ui/survey.gd")


func _init(_services: _Services) -> void:
	pass


func godot_get_ui(args: _GetUi._Args, request: _Request) -> _GetUi._Result:
	var branch := request.node_at(args.node_path if args.has_node_path else ".")
	if branch == null:
		return null
	var pace := _Pace.new(request.next_frame, "the interface to be laid out")
	var survey := _Survey.new(request.root, branch, request, pace)
	return await survey.answer(args, EditorInterface.get_editor_viewport_2d())
