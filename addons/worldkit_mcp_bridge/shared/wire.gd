@tool
extends RefCounted
## What the editor and the probe say to each other over Godot's debugger link. The calls themselves
## are defined in the schema. Every game compiles this as it starts, so it preloads nothing.

const CAPTURE := "worldkit"
## Followed by the probe's options, as JSON in Base64. On macOS a variable may not reach the game.
const OPTIONS_ARGUMENT := "--worldkit-probe="

# To the game. A call and its cancelling wait for the end of a frame; the others do not.
const CALL := "call"
## A read, which a halted game answers where it is.
const CALL_NOW := "call_now"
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

# During a step that profiles or traces. The game takes the answers under these names of its own.
const PROFILE_CAPTURE := "worldkit_profile"
const PROFILE_BEGUN := "profile_begun"
const PROFILE_WANTED := "profile_wanted"
const TRACE_CAPTURE := "worldkit_trace"
const TRACE_BEGUN := "trace_begun"
const TRACE_LOOK := "trace_look"
const TRACE_SPENT := "trace_spent"
const TRACE_THREAD := "trace_thread"
const TRACE_HALT := "trace_halt"
const TRACE_ENDED := "trace_ended"
## What the editor's Debugger shows meanwhile.
const TRACE_REASON := "An assistant is tracing a value. The game goes on by itself."


class _Options:
	var tether_port := 0
	## Zero in a game that the person started, which keeps the engine's own timing and seed.
	var fixed_fps := 0
	var random_seed := 0
	var is_frozen := false
	var is_headless := false
	## Under a launched editor, a test's game gets a window only for this.
	var wants_pictures := false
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
	## As under a test framework's own command, the engine keeps the time and draws the seed.
	var hosts_framework := false
	## Where user:// must be; empty for the real one. It follows from the variable's value.
	var user_folder := ""
	var home_variable := ""
	var home := ""
	## A path and a line for each.
	var breakpoints := []


## Ends a burst of small messages. TCP holds those back until the first is acknowledged, which takes
## 40 ms unless two full packets have come.
static func filler() -> PackedByteArray:
	var bytes := PackedByteArray()
	bytes.resize(140_000)
	return bytes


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
