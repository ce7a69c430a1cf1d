extends RefCounted
## Tells the editor each input that the game's window gets, with its frame, in the words of a step.

const _Clock := preload("../runtime/clock.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Habit := ScriptHabits._Habit
const InputWords := preload("../../shared/input_words.gd")
const ScriptHabits := preload("script_habits.gd")
const _StepInput := preload("../../generated/types/step_input.gd")
const Uplink := preload("../runtime/uplink.gd")
const Wire := preload("../../shared/wire.gd")

const POLLED_MOUSE := "%s polls the mouse position, so replay it headless."
const UNSEEDED := "%s uses the clock or unseeded random numbers, so a replay may differ."
const OTHER_EVENT := "An %s is not recorded."
## A stick at rest is never quite at zero.
const STICK_AT_REST := 0.01

var _window := GameNodes.window()
var _habits := ScriptHabits.new()
var _held: Dictionary[String, bool] = {}


func _init(clock: _Clock) -> void:
	for node in _window.find_children("*", "", true, false):
		_on_node_added(node)
	_habits.read_loaded_classes()
	_window.get_tree().node_added.connect(_on_node_added)
	_window.get_tree().physics_frame.connect(_on_frame)
	_window.window_input.connect(_on_input)
	_window.focus_exited.connect(_release_all)
	clock.last_words = _report


func _on_node_added(node: Node) -> void:
	_habits.read(node.get_script())


func _on_frame() -> void:
	if _Clock.frame() % Wire.RECORDED_FRAMES == 0:
		_report()


func _report() -> Dictionary:
	var unseeded: String = _habits.found.get(_Habit.UNSEEDED, "")
	_send("", null, UNSEEDED % unseeded if unseeded else "")
	return {}


func _on_input(event: InputEvent) -> void:
	if event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	var input := _StepInput.new()
	if event is InputEventKey:
		_on_key(event as InputEventKey, input)
	elif event is InputEventMouseMotion:
		_on_motion(event as InputEventMouseMotion, input)
	elif event is InputEventJoypadMotion:
		_on_stick(event as InputEventJoypadMotion, input)
	elif event is InputEventMouseButton or event is InputEventJoypadButton:
		input.event = InputWords.describe(event).trim_suffix("@0")
		if event is InputEventMouseButton:
			_place(input, (event as InputEventMouseButton).position)
		var unmodified := input.event.get_slice("+", input.event.count("+"))
		_send(unmodified, input if event.is_pressed() else null)
	elif event is InputEventScreenTouch or event is InputEventScreenDrag:
		_on_finger(event, input)
	elif event is not InputEventAction:
		# Actions are sent by the game itself, which will do so again.
		_send("", null, OTHER_EVENT % event.get_class())


func _on_key(key: InputEventKey, input: _StepInput) -> void:
	var focused := _window.gui_get_focus_owner()
	var is_typing := (focused is LineEdit or focused is TextEdit) and key.unicode > 0
	if is_typing and key.pressed and not key.is_command_or_control_pressed():
		input.text = char(key.unicode)
		_send("", input)
	elif not key.echo or focused is LineEdit or focused is TextEdit:
		# A replay has one code for both. On another layout, the one that the game asks for counts.
		var plain: InputEventKey = key.duplicate()
		plain.keycode = KEY_NONE
		var is_asked_for := func(action: StringName) -> bool: return plain.is_action(action)
		var is_physical := (
			key.keycode == key.physical_keycode or InputMap.get_actions().any(is_asked_for)
		)
		input.event = InputWords.describe(plain if is_physical and plain.physical_keycode else key)
		var code := key.physical_keycode if key.physical_keycode else key.keycode
		_send("key %d" % code, input if key.pressed else null)


func _on_motion(motion: InputEventMouseMotion, input: _StepInput) -> void:
	var is_polled := _habits.found.has(_Habit.POLLED_MOUSE)
	if not (is_polled or motion.button_mask != 0 or _habits.found.has(_Habit.MOUSE_MOTION)):
		return
	var shift := _window.get_final_transform().affine_inverse().basis_xform(motion.relative)
	input.motion = [snappedf(shift.x, 0.001), snappedf(shift.y, 0.001)]
	if Input.mouse_mode != Input.MOUSE_MODE_CAPTURED:
		_place(input, motion.position)
	_send("", input, POLLED_MOUSE % _habits.found[_Habit.POLLED_MOUSE] if is_polled else "")


func _on_stick(stick: InputEventJoypadMotion, input: _StepInput) -> void:
	input.event = InputWords.describe(stick).trim_suffix("@0")
	input.strength = minf(absf(stick.axis_value), 1)
	var name := "axis %d %d" % [stick.device, stick.axis]
	_send(name, input if input.strength >= STICK_AT_REST else null)


func _on_finger(event: InputEvent, input: _StepInput) -> void:
	var pixel: Vector2 = event.get(&"position")
	input.event = "touch_%d" % event.get(&"index")
	_place(input, pixel)
	if event is InputEventScreenDrag:
		_send("", input)
	else:
		_send(input.event, input if event.is_pressed() else null)


func _place(input: _StepInput, pixel: Vector2) -> void:
	var point := _window.get_final_transform().affine_inverse() * pixel
	input.position = [snappedf(point.x, 0.001), snappedf(point.y, 0.001)]


# The engine lets go of all keys when the window loses the focus.
func _release_all() -> void:
	for name: String in _held.keys():
		_send(name, null)


func _send(name: String, input: _StepInput, gap := "") -> void:
	_held.erase(name)
	if name and input != null:
		_held[name] = true
	var changes := [[_Clock.frame(), name, {} if input == null else input.to_json()]]
	Uplink.send(Wire.RECORDED, [_Clock.frame(), changes if name or input else [], gap])
