extends RefCounted
## The signals that fire during one step.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const _Encoder := preload("../../shared/values/encoder.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")
const _StepResult := preload("../../generated/types/step_result.gd")
const Wording := preload("../../core/wording.gd")

const ALL_OF_SCRIPT := "*"
const MAX_LISTED := 64
const MAX_BYTES := 6000
const ARGUMENT_LENGTH := 200

var _listed: Array[_StepResult._Signal] = []
var _page := _Page.new(MAX_LISTED, MAX_BYTES).into(_listed)
var _left_out := 0
## [node path, signal name] → times fired.
var _counts: Dictionary[Array, int] = {}


func listen(node_path: String, name: String, reply: _Reply) -> void:
	var node := GameNodes.find(node_path, reply)
	if node == null:
		return
	var script: Script = node.get_script()
	if name == ALL_OF_SCRIPT and script != null:
		for info in script.get_script_signal_list():
			_connect(node, node_path, str(info.name))
	elif node.has_signal(name):
		_connect(node, node_path, name)
	else:
		var known := node.get_signal_list().map(func(info: Dictionary) -> String: return info.name)
		var hint := Wording.did_you_mean(name, PackedStringArray(known))
		if hint.is_empty():
			hint = " It has %s." % Wording.listed(PackedStringArray(known))
		var text := "%s has no signal %s.%s" % [node_path, Wording.quoted(name), hint]
		reply.fail(Codes.INVALID_ARGUMENT, text)


func has_fired(node_path: String, name: String) -> bool:
	for key in _counts:
		if key[0] == node_path and name in [key[1], ALL_OF_SCRIPT] and _counts[key] > 0:
			return true
	return false


func report(result: _StepResult, reply: _Reply) -> void:
	if not _counts.is_empty():
		result.signals = _listed
	if _left_out > 0:
		reply.warn("%d later signals are not listed." % _left_out)


func close() -> void:
	for connection in get_incoming_connections():
		var source: Signal = connection.signal
		var listener: Callable = connection.callable
		source.disconnect(listener)


func _connect(node: Node, node_path: String, name: String) -> void:
	if _counts.has([node_path, name]):
		return
	_counts[[node_path, name]] = 0
	node.connect(name, func(...arguments: Array) -> void: _note(node_path, name, arguments))


func _note(node_path: String, name: String, arguments: Array) -> void:
	_counts[[node_path, name]] += 1
	if _left_out > 0:
		_left_out += 1
		return
	var encoder := _Encoder.new(GameNodes.root(), ARGUMENT_LENGTH)
	var encoded := arguments.map(func(value: Variant) -> Variant: return encoder.encode(value))
	if not _page.add(_StepResult._Signal.new(node_path, name, _Clock.frame(), encoded)):
		_left_out = 1
