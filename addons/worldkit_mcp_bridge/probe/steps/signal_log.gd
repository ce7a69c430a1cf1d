extends RefCounted
## The signals that fire during one step.

const _Clock := preload("../runtime/clock.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Listener := preload("signal_listener.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")
const Stacks := preload("../runtime/stacks.gd")
const _StepResult := preload("../../generated/types/step_result.gd")

const MAX_LISTED := 64
const MAX_BYTES := 6000
const ARGUMENT_LENGTH := 200
const NO_SCRIPT := "the engine or C#, with no GDScript running"

## By [node path, signal name].
var listeners: Dictionary[Array, _Listener] = {}

var _listed: Array[_StepResult._Signal] = []
var _page := _Page.new(MAX_LISTED, MAX_BYTES).into(_listed)
var _left_out := 0
## Several listeners may hear one signal. By [node path, signal name], the one that lists it.
var _listers: Dictionary[Array, String] = {}
## The keys of [member listeners] whose emitters are asked for.
var _traced: Array[Array] = []


func listen(node_path: String, name: String, is_traced := false) -> _Listener:
	if not listeners.has([node_path, name]):
		listeners[[node_path, name]] = _Listener.new(node_path, name)
		listeners[[node_path, name]].heard.connect(_note.bind(node_path, name))
	if is_traced:
		_traced.append([node_path, name])
	for listener: _Listener in listeners.values():
		listener.takes_stacks = not _traced.is_empty()
	return listeners[[node_path, name]]


## Call as a node enters the tree or is renamed. Its children are found before they enter.
func follow(node: Node) -> void:
	for listener: _Listener in listeners.values():
		listener.follow()
		if node.get_parent() == GameNodes.window():
			listener.expect_in(node)


func report(result: _StepResult, reply: _Reply) -> void:
	if not listeners.is_empty():
		result.signals = _listed
	if _left_out > 0:
		reply.warn("%d later signals are not listed." % _left_out)


func _note(
	name: String, arguments: Array, stack: Array[Array], node_path: String, listened_for: String
) -> void:
	if _listers.get_or_add([node_path, name], listened_for) != listened_for:
		return
	if _left_out > 0:
		_left_out += 1
		return
	var encoder := _Encoder.new(GameNodes.root(), ARGUMENT_LENGTH)
	var encoded := arguments.map(func(value: Variant) -> Variant: return encoder.encode(value))
	var emission := _StepResult._Signal.new(node_path, name, _Clock.frame(), encoded)
	if _traced.has([node_path, name]) or _traced.has([node_path, _Listener.ALL_OF_SCRIPT]):
		emission.stack.assign(Stacks.frames(stack))
		if emission.stack.is_empty():
			emission.cause = NO_SCRIPT
	if not _page.add(emission):
		_left_out = 1
