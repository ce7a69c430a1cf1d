extends RefCounted
## Which of the engine's calls that need care the game's scripts name. No verdict depends on it: a
## match only makes a step wait for threads or warn, and a recording keep the mouse's every move.

enum _Habit { THREADED_WORK, POLLED_MOUSE, SOUND_SPEED, RAW_BUTTONS, MOUSE_MOTION, UNSEEDED }

const _ScriptTokens := preload("../../core/text/script_tokens.gd")

## As GDScript and C# spell them.
const PATTERNS: Dictionary[_Habit, String] = {
	_Habit.THREADED_WORK: "(?i)load_?threaded_?request|bake_?navigation|geometry_?data_?async",
	_Habit.POLLED_MOUSE: r"(?i)\b(get_?(global|local)?_?mouse|mouse_?get)_?position\s*\(",
	_Habit.SOUND_SPEED: r"(?i)\bAudioServer\s*\.\s*(get_?|set_?)?playback_?speed_?scale",
	_Habit.RAW_BUTTONS: (
		r"(?i)\bInputEvent(Key|MouseButton|Joypad(Button|Motion))\b(?!\s*\.\s*new\b)"
		+ r"|\.\s*(physical_?)?keycode\b(?!\s*=[^=])"
		+ r"|\bInput\s*\.\s*is_?\w*(key|label|button)_?pressed\b"
	),
	_Habit.MOUSE_MOTION: "InputEventMouseMotion|(?i)mouse_?(entered|exited|velocity)",
	_Habit.UNSEEDED: r"(?i)\brandomize\(|RandomNumberGenerator|ticks_?[mu]sec|from_?system\(",
}
## These lead to a warning, so a comment, a string or a function's own name must not count.
const ONLY_IN_CODE: Array[_Habit] = [_Habit.POLLED_MOUSE, _Habit.SOUND_SPEED, _Habit.RAW_BUTTONS]

## For each habit that was found, the path of a script that has it.
var found: Dictionary[_Habit, String] = {}

var _read: Dictionary[int, bool] = {}
var _patterns: Dictionary[_Habit, RegEx] = {}


func _init() -> void:
	for habit in PATTERNS:
		_patterns[habit] = RegEx.create_from_string(PATTERNS[habit])


## Scripts of helpers and of states are on no node.
func read_loaded_classes() -> void:
	for info in ProjectSettings.get_global_class_list():
		read(ResourceLoader.get_cached_ref(str(info.path)))


## Reads a script, and those that it extends or preloads. Anything else is passed over.
func read(value: Variant) -> void:
	var script: Script = value if value is Script else null
	if script == null or _read.has(script.get_instance_id()):
		return
	_read[script.get_instance_id()] = true
	for habit in _patterns:
		if found.has(habit) or _patterns[habit].search(script.source_code) == null:
			continue
		if habit not in ONLY_IN_CODE or _patterns[habit].search(_code_of(script)) != null:
			found[habit] = script.resource_path
	read(script.get_base_script())
	for constant: Variant in script.get_script_constant_map().values():
		read(constant)


static func _code_of(script: Script) -> String:
	if script is not GDScript:
		return script.source_code
	var tokens := _ScriptTokens.new(script.source_code)
	var words := PackedStringArray()
	for index in tokens.size():
		var kind := tokens.kind(index)
		var is_text := kind in [_ScriptTokens._Kind.STRING, _ScriptTokens._Kind.NODE_PATH]
		if not is_text and tokens.text(index - 1) != "func":
			words.append(tokens.text(index))
	return " ".join(words)
