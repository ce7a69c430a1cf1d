@tool
extends RefCounted
## What the editor and the probe say to each other over Godot's debugger link. The calls themselves
## are defined in the schema. Every game compiles this as it starts, so it preloads nothing.

const CAPTURE := "worldkit"
## Followed by the probe's options, as JSON in Base64. On macOS a variable may not reach the game.
const OPTIONS_ARGUMENT := "--worldkit-probe="

# To the game. A call and its cancelling wait for the end of a frame; the others do not.
const CALL := "call"
const CANCEL := "cancel"
const PING := "ping"
const NAME_OBJECTS := "name_objects"
const UNFREEZE := "unfreeze"

# To the editor.
const ATTACHED := "attached"
const READY := "ready"
const ANSWER := "answer"
const PULSE := "pulse"
const NAMES := "names"
const RAW_OUTPUT := "raw_output"
const WRONG_USER_FOLDER := "wrong_user_folder"
const FAREWELL := "farewell"


class _Options:
	var tether_port := 0
	## Zero in a game that the person started, which keeps the engine's own timing and seed.
	var fixed_fps := 0
	var random_seed := 0
	var is_frozen := false
	var is_headless := false
	## A test's game skips all breakpoints, and does not outlive the call.
	var is_test := false
	## As under a test framework's own command, the engine keeps the time and errors halt nothing.
	var hosts_framework := false
	## Where user:// must be; empty for the real one. It follows from the variable's value.
	var user_folder := ""
	var home_variable := ""
	var home := ""
	## A path and a line for each.
	var breakpoints := []


## The variables of [param object] that [param type] declares, since no object crosses the link.
static func pack(object: Object, type: Script) -> Dictionary:
	var packed := {}
	for variable in type.get_script_property_list():
		if variable.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			packed[variable.name] = object.get(str(variable.name))
	return packed


static func unpack(packed: Variant, into: Object) -> Object:
	for name: String in packed:
		into.set(name, packed[name])
	return into
