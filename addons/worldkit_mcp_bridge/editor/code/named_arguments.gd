@tool
extends RefCounted
## The engine's methods that take the name of a member, a group or an input action as a string.

const Expressions := preload("expressions.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

## A method → which of its arguments names a member of its receiver, the member's kind, and whether
## the later arguments are passed to it.
const BY_NAME: Dictionary[String, Array] = {
	"call": [0, "method", true],
	"call_deferred": [0, "method", true],
	"call_deferred_thread_group": [0, "method", true],
	"call_thread_safe": [0, "method", true],
	"callv": [0, "method", false],
	"rpc": [0, "method", true],
	"rpc_id": [1, "method", true],
	"connect": [0, "signal", false],
	"disconnect": [0, "signal", false],
	"is_connected": [0, "signal", false],
	"emit_signal": [0, "signal", true],
	"set": [0, "property", false],
	"set_deferred": [0, "property", false],
}
## A function whose first argument is an object → the kind of member that its second names.
const ON_OBJECT: Dictionary[String, String] = {
	"Callable": "method",
	"Signal": "signal",
	"add_do_property": "property",
	"add_undo_property": "property",
	"tween_property": "property",
}
## A method → which of its arguments names the method that it calls on a group.
const GROUP_CALLS: Dictionary[String, int] = {"call_group": 1, "call_group_flags": 2}
## A method → which of its arguments is a group that it asks for.
const GROUP_READERS: Dictionary[String, int] = {
	"call_group": 0,
	"call_group_flags": 1,
	"get_first_node_in_group": 0,
	"get_node_count_in_group": 0,
	"get_nodes_in_group": 0,
	"has_group": 0,
	"is_in_group": 0,
	"notify_group": 0,
	"notify_group_flags": 1,
	"set_group": 0,
	"set_group_flags": 1,
}
const GROUP_WRITERS: Dictionary[String, int] = {"add_to_group": 0, "remove_from_group": 0}
## Methods of Input or of an event, whose string arguments are actions.
const ACTION_METHODS: Array[String] = [
	"get_action_raw_strength",
	"get_action_strength",
	"is_action",
	"is_action_just_pressed",
	"is_action_just_pressed_by_event",
	"is_action_just_released",
	"is_action_just_released_by_event",
	"is_action_pressed",
	"is_action_released",
]
## Other classes may have methods with these names, so they count only after `Input.`.
const INPUT_METHODS: Array[String] = ["action_press", "action_release", "get_axis", "get_vector"]


## The first token of each argument that is a group, in the calls of these methods.
static func groups(tokens: _ScriptTokens, methods: Dictionary[String, int]) -> PackedInt32Array:
	var found := PackedInt32Array()
	for method in methods:
		for index in tokens.find(method):
			found.append_array(
				Expressions.arguments(tokens, index).slice(methods[method]).slice(0, 1)
			)
	return found


## The first token of each argument that may be an action whose state is asked for or set.
static func actions(tokens: _ScriptTokens) -> PackedInt32Array:
	var found := PackedInt32Array()
	for method: String in ACTION_METHODS + INPUT_METHODS:
		for index in tokens.find(method):
			if method in ACTION_METHODS or tokens.matches(index - 2, ["Input", "."]):
				found.append_array(Expressions.arguments(tokens, index))
	return found
