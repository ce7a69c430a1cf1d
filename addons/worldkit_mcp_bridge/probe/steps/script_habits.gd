extends RefCounted
## Which of the engine's calls that need care the game's scripts name. No verdict depends on it: a
## match only makes a step wait for threads or warn, and a recording keep the mouse's every move.

enum _Habit { THREADED_WORK, POLLED_MOUSE, SOUND_SPEED, RAW_BUTTONS, MOUSE_MOTION, UNSEEDED }

## As GDScript and C# spell them.
const PATTERNS: Dictionary[_Habit, String] = {
	_Habit.THREADED_WORK: "(?i)load_?threaded_?request|bake_?navigation|geometry_?data_?async",
	_Habit.POLLED_MOUSE: r"(?i)\b(get_?(global|local)?_?mouse|mouse_?get)_?position\s*\(",
	_Habit.SOUND_SPEED: "(?i)playback_?speed_?scale",
	_Habit.RAW_BUTTONS: r"(?i)InputEvent(Key|MouseButton|Joypad)|keycode\b|(key|button)_?pressed\(",
	_Habit.MOUSE_MOTION: "InputEventMouseMotion|(?i)mouse_?(entered|exited|velocity)",
	_Habit.UNSEEDED: r"(?i)\brandomize\(|RandomNumberGenerator|ticks_?[mu]sec|from_?system\(",
}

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
		if not found.has(habit) and _patterns[habit].search(script.source_code) != null:
			found[habit] = script.resource_path
	read(script.get_base_script())
	for constant: Variant in script.get_script_constant_map().values():
		read(constant)
