@tool
extends RefCounted
## Asking what is where in the edited scene.

const _Pace := preload("../../core/pace.gd")
const _Query := preload("../../shared/collision/query.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")


func _init(_services: _Services) -> void:
	pass


func godot_query_space(args: _QuerySpace._Args, request: _Request) -> _QuerySpace._Result:
	var root := request.scene()
	if root == null:
		return null
	var pace := _Pace.new(request.next_frame, "the shapes to be tested")
	var query := _Query.new(root, root, request, pace)
	return await query.answer(args, request.node_at)
