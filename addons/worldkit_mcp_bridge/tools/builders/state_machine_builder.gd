@tool
extends "builder.gd"
## Answers godot_build_state_machine. It offers no advance expressions, because the editor would
## run them as code.

const AnimationReader := preload("../../shared/animation/animation_reader.gd")
const _BuildStateMachine := preload("../../generated/tools/build_state_machine.gd")

const _Transition := _BuildStateMachine._Transition
const START := "Start"
const END := "End"
# Where the states lie in the editor's graph.
const COLUMNS := 3
const FIRST_PLACE := Vector2(380, 100)
const STEP := Vector2(180, 110)

var _machine := AnimationNodeStateMachine.new()


func answer(args: _BuildStateMachine._Args) -> _BuildStateMachine._Result:
	var tree := _editable(args.node_path, ["AnimationTree"]) as AnimationTree
	var player := _node_of(args.player_path, ["AnimationPlayer"], "player_path") as AnimationPlayer
	if _request.failed:
		return null
	for index in args.states.size():
		_add_state(args.states[index], index, player)
	if not args.transitions.any(func(given: _Transition) -> bool: return given.from == START):
		_add_transition(_Transition.new(START, args.states[0].name))
	var conditions := PackedStringArray()
	for given in args.transitions:
		_add_transition(given)
		if given.has_condition and not conditions.has(given.condition):
			conditions.append(given.condition)
	if _request.failed:
		return null
	# Setting anim_player overwrites the tree's libraries and root node, and unsetting it clears
	# them. Setting them to what they are makes an undo bring them back.
	var own := {"root_node": tree.root_node}
	for name in tree.get_animation_library_list():
		own["libraries/" + name] = tree.get_animation_library(name)
	_set_all(tree, own)
	_set_resource(tree, {"tree_root": _machine, "anim_player": tree.get_path_to(player)})
	_request.say("Built a state machine for %s." % tree.name)
	return _BuildStateMachine._Result.new(args.node_path, conditions)


func _add_state(state: _BuildStateMachine._State, index: int, player: AnimationPlayer) -> void:
	var animation := state.animation if state.has_animation else state.name
	if _machine.has_node(state.name) or not _is_plain(state.name):
		var text := "%s cannot name a state: it is taken, or has / or :. Choose another name."
		_refuse(text % Wording.quoted(state.name))
	elif AnimationReader.check_exists(player, animation, _request):
		var node := AnimationNodeAnimation.new()
		node.animation = animation
		var cell := Vector2(index % COLUMNS, floorf(float(index) / COLUMNS))
		_machine.add_node(state.name, node, FIRST_PLACE + cell * STEP)


func _add_transition(given: _Transition) -> void:
	var from := given.from
	var to := given.to
	var problem := ""
	if not _machine.has_node(from) or not _machine.has_node(to):
		problem = "Use the states " + Wording.listed(_machine.get_node_list(), 24)
	elif from == to or from == END or to == START:
		problem = "It must join two states, and neither leave End nor enter Start"
	elif _machine.has_transition(from, to):
		problem = "It is given twice; keep one"
	elif not _is_plain(given.condition):
		problem = "Name its condition without / or :"
	if problem:
		var parts := [Wording.quoted(from), Wording.quoted(to), problem]
		_refuse("No transition can go from %s to %s. %s." % parts)
		return
	var transition := AnimationNodeStateMachineTransition.new()
	transition.advance_condition = given.condition
	transition.xfade_time = given.fade
	if given.at_end:
		transition.switch_mode = AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END
	if given.has_condition or given.at_end or from == START:
		transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
	_machine.add_transition(from, to, transition)


static func _is_plain(name: String) -> bool:
	return not name.contains("/") and not name.contains(":")
