extends "subject.gd"
## Hears one signal, or all of a script's, from every node that is at a path during a step.

signal heard(signal_name: String, arguments: Array, stack: Array[Array])

const Codes := preload("../../generated/codes.gd")
const Stacks := preload("../runtime/stacks.gd")
const Wording := preload("../../core/wording.gd")

const ALL_OF_SCRIPT := "*"

var name: String
var has_fired := false
var takes_stacks := false

## By the instance id of each node that is listened to: whether it has been at the path.
var _has_arrived: Dictionary[int, bool] = {}
## The emissions in this frame of the nodes that have not: the arguments of [method _hear].
var _early: Array[Array] = []


func _init(path: String, signal_name: String) -> void:
	node_path = path
	name = signal_name
	follow()


## Listens to the node that is at the path now.
func follow() -> void:
	var node := GameNodes.peek(node_path)
	if node == null or _has_arrived.get(node.get_instance_id(), false):
		return
	_connect(node)
	_has_arrived[node.get_instance_id()] = true
	_lack = _Reply.new()
	if node.has_signal(name) or (name == ALL_OF_SCRIPT and node.get_script() != null):
		was_found = true
		return
	var known := node.get_signal_list().map(func(info: Dictionary) -> String: return info.name)
	var hint := Wording.did_you_mean(name, PackedStringArray(known))
	if hint.is_empty():
		hint = " It has %s." % Wording.listed(PackedStringArray(known))
	var text := "%s has no signal %s.%s" % [node_path, Wording.quoted(name), hint]
	_lack.fail(Codes.INVALID_ARGUMENT, text)


## A game that changes scenes by hand makes the new one current only after its _ready has run.
func expect_in(possible_scene: Node) -> void:
	if possible_scene.has_node(node_path):
		_connect(possible_scene.get_node(node_path))


func end_frame() -> void:
	follow()
	for emission in _early:
		if _has_arrived[emission[1]]:
			_hear.callv(emission)
	_early.clear()


func close() -> void:
	for connection in get_incoming_connections():
		var source: Signal = connection.signal
		var listener: Callable = connection.callable
		source.disconnect(listener)


func _connect(node: Node) -> void:
	var id := node.get_instance_id()
	if _has_arrived.has(id):
		return
	_has_arrived[id] = false
	var names := [name] if node.has_signal(name) else []
	var script: Script = node.get_script()
	if name == ALL_OF_SCRIPT and script != null:
		names = script.get_script_signal_list().map(func(it: Dictionary) -> String: return it.name)
	for each: String in names:
		node.connect(each, func(...arguments: Array) -> void: _on_emitted(arguments, id, each))


func _on_emitted(arguments: Array, id: int, signal_name: String) -> void:
	var stack: Array[Array] = []
	_hear(arguments, id, signal_name, Stacks.now(0) if takes_stacks else stack)


func _hear(arguments: Array, id: int, signal_name: String, stack: Array[Array]) -> void:
	if _has_arrived[id]:
		has_fired = true
		heard.emit(signal_name, arguments, stack)
	else:
		_early.append([arguments, id, signal_name, stack])
