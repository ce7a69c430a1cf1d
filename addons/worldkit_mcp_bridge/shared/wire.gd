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
## Part of a call's outcome, which must not be lost if the game dies.
const NOTE := "note"
## How far a call has come, as the game halts, quits or is pinged.
const LAST_WORDS := "last_words"
## The frame that the game is at, and the person's inputs since the last such message.
const RECORDED := "recorded"
## It is sent at least once in so many frames.
const RECORDED_FRAMES := 10

# What a search notes of a state besides the game's own variables.
const NODES_LEFT := "(nodes left)"
const BUTTONS := "(buttons shown)"
const PAUSED := "(paused)"


class _Options:
	var tether_port := 0
	## Zero in a game that the person started, which keeps the engine's own timing and seed.
	var fixed_fps := 0
	var random_seed := 0
	var is_frozen := false
	var is_headless := false
	## A test's game skips all breakpoints, and does not outlive the call.
	var is_test := false
	## A test may start its scene anew.
	var may_restart := false
	## Stepped frames take their time, for a person who watches.
	var is_real_time := false
	var is_recorded := false
	## Script errors are logged, and do not halt the game.
	var ignores_errors := false
	## Such as "1280x720"; empty for the project's own.
	var window_size := ""
	var locale := ""
	var arguments := []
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
