@tool
extends RefCounted
## One call of godot_build_state_machine. It offers no advance expressions, which the editor would
## run as code.

const AnimationReader := preload("../../shared/animation/animation_reader.gd")
const Assignment := preload("assignment.gd")
const Codes := preload("../../generated/codes.gd")
const _Request := preload("../request.gd")
const Wording := preload("../../core/wording.gd")

const START := "Start"
const END := "End"
# Where the states lie in the editor's graph.
const COLUMNS := 3
const FIRST_PLACE := Vector2(380, 100)
const STEP := Vector2(180, 110)


static func answer(tree: AnimationTree, player: AnimationPlayer, request: _Request) -> void:
	var machine := AnimationNodeStateMachine.new()
	var states := request.list("states")
	for index in states.size():
		var state: Dictionary = states[index]
		_add_state(machine, state, index, player, request)
	var transitions := request.list("transitions").duplicate()
	if not transitions.any(func(given: Dictionary) -> bool: return given.from == START):
		transitions.push_front({"from": START, "to": states[0].name})
	var conditions := {}
	for given: Dictionary in transitions:
		if _check_transition(machine, given, request):
			machine.add_transition(str(given.from), str(given.to), _transition(given))
			conditions[given.get("condition")] = true
	conditions.erase(null)
	var values := {"tree_root": machine, "anim_player": tree.get_path_to(player)}
	if not request.failed:
		_keep_own_libraries(tree, request)
	Assignment.set_resource(request, tree, values)
	var data := {"path": request.args.node_path, "conditions": conditions.keys()}
	request.succeed("Built a state machine for %s." % tree.name, data)


# Taking a player overwrites the tree's libraries and root node, and dropping it clears them.
static func _keep_own_libraries(tree: AnimationTree, request: _Request) -> void:
	var own := {"root_node": tree.root_node}
	for name in tree.get_animation_library_list():
		own["libraries/" + name] = tree.get_animation_library(name)
	Assignment.set_all(request, tree, own)


static func _add_state(
	machine: AnimationNodeStateMachine,
	state: Dictionary,
	index: int,
	player: AnimationPlayer,
	request: _Request,
) -> void:
	var name: String = state.name
	var animation: String = state.get("animation", name)
	if machine.has_node(name) or not _is_plain(name):
		var text := "%s cannot name a state: it is taken, or has / or :. Choose another name."
		request.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(name))
	elif AnimationReader.check_exists(player, animation, request):
		var node := AnimationNodeAnimation.new()
		node.animation = animation
		var cell := Vector2(index % COLUMNS, floorf(float(index) / COLUMNS))
		machine.add_node(name, node, FIRST_PLACE + cell * STEP)


static func _check_transition(
	machine: AnimationNodeStateMachine, given: Dictionary, request: _Request
) -> bool:
	var from: String = given.from
	var to: String = given.to
	var problem := ""
	if not machine.has_node(from) or not machine.has_node(to):
		problem = "Use the states " + Wording.listed(PackedStringArray(machine.get_node_list()), 24)
	elif from == to or from == END or to == START:
		problem = "It must join two states, and neither leave End nor enter Start"
	elif machine.has_transition(from, to):
		problem = "It is given twice; keep one"
	elif not _is_plain(str(given.get("condition", ""))):
		problem = "Name its condition without / or :"
	if not problem.is_empty():
		var parts := [Wording.quoted(from), Wording.quoted(to), problem]
		request.fail(Codes.INVALID_ARGUMENT, "No transition can go from %s to %s. %s." % parts)
	return not request.failed


static func _transition(given: Dictionary) -> AnimationNodeStateMachineTransition:
	var transition := AnimationNodeStateMachineTransition.new()
	transition.advance_condition = given.get("condition", "")
	transition.xfade_time = given.get("fade", 0.0)
	if given.get("at_end", false):
		transition.switch_mode = AnimationNodeStateMachineTransition.SWITCH_MODE_AT_END
	if given.has("condition") or given.get("at_end", false) or given.from == START:
		transition.advance_mode = AnimationNodeStateMachineTransition.ADVANCE_MODE_AUTO
	return transition


static func _is_plain(name: String) -> bool:
	return not name.contains("/") and not name.contains(":")
