extends "framework.gd"
## Runs GUT 9 as its command line does, with the project's .gutconfig.json.

# The project may have no GUT, so its classes cannot be named here.
@warning_ignore_start("unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

const FOLDER := "res://addons/gut/"
const CONFIG := "res://.gutconfig.json"
## The editor has chosen the files. Nothing is written, and nothing waits for a person.
const OWN_OPTIONS := {"dirs": [], "selected": "", "junit_xml_file": "", "ignore_pause": true}
## GUT lets a frame pass after a test if its last such pause was more seconds ago than this.
const PAINT_ALWAYS := 0.0005

var _utils: Script
var _gut: Object
## GUT's record of the class whose tests run: a file's own, or an inner one.
var _collected: Object
var _has_started := false
var _line_mark := RegEx.create_from_string(r"\s*at line (-?\d+)$")


func _prepare() -> void:
	load(FOLDER + "gut_loader.gd")
	_utils = load(FOLDER + "utils.gd")


func _load(path: String) -> Script:
	var warnings: Variant = _utils.warnings_when_loading_test_scripts
	return _utils.WarningsManager.load_script_using_custom_warnings(path, warnings)


func _run(paths: PackedStringArray) -> void:
	var config: Object = load(FOLDER + "gut_config.gd").new()
	config.load_options(CONFIG)
	config.options.merge(OWN_OPTIONS.merged({"tests": Array(paths)}), true)
	if _args.name:
		config.options.merge({"unit_test_name": "", "inner_class": ""}, true)
	if _args.frame_each:
		config.options.paint_after = PAINT_ALWAYS
	var runner: Node = load(FOLDER + "gui/GutRunner.tscn").instantiate()
	runner.set_gut_config(config)
	_tree.root.add_child(runner)
	_gut = runner.get_gut()
	_gut.start_run.connect(_on_start_run)
	_gut.start_script.connect(_on_start_script)
	_gut.start_test.connect(_on_start_test)
	_gut.end_test.connect(_on_end_test)
	_gut.end_run.connect(_on_end_run)
	runner.run_tests()
	for hook: String in ["pre_run_script", "post_run_script"]:
		if config.options[hook] and _gut.call("get_%s_instance" % hook) == null:
			_give_up("Its %s, %s, is no GutHookScript." % [hook, config.options[hook]])
	if not _gut.is_running() and not _has_started:
		_give_up("It did not start.")


func _on_start_run() -> void:
	_has_started = true
	var classes: Array = _gut.get_test_collector().scripts
	for collected: Object in classes.duplicate():
		var is_wanted := func(test: Object) -> bool:
			return _is_wanted(collected.path, _name_in(collected, test.name))
		collected.tests = collected.tests.filter(is_wanted)
		if collected.tests.is_empty():
			classes.erase(collected)


func _on_start_script(collected: Object) -> void:
	_close_class()
	_collected = collected
	_enter_file(collected.path)


func _on_start_test(test: String) -> void:
	# A test with parameters starts once for each.
	if _gut.get_current_test_object().assert_count == 0:
		_begin_test(_name_in(_collected, test))


func _on_end_run() -> void:
	_close_class()
	var hook: Object = _gut.get_post_run_script_instance()
	if not _has_started:
		_give_up("Its pre_run_script aborted the run.")
	elif hook != null and hook.get_exit_code():
		_leave_file()
		_path = hook.get_script().resource_path
		_tell(_Type.FAILED, "", "It set the exit code %s." % hook.get_exit_code())
	_end()


func _on_end_test() -> void:
	# GUT's clock has whole milliseconds, and must have moved.
	if _args.frame_each:
		OS.delay_msec(1)
	var test: Object = _gut.get_current_test_object()
	var name := _name_in(_collected, test.name)
	if test.fail_texts:
		_fail(name, test.fail_texts)
	elif not test.was_run:
		_judge(_Type.FAILED, name, "GUT did not run it, since it has more than one parameter.")
	elif test.pending_texts:
		_judge(_Type.SKIPPED, name, "Pending: " + "\n".join(test.pending_texts))
	elif test.assert_count == 0:
		_judge(_Type.SKIPPED, name, "Risky: it asserts nothing.")
	else:
		_judge(_Type.PASSED, name)


# GUT signals no end of a class that it skips.
func _close_class() -> void:
	if _collected == null:
		return
	for test: Object in _collected.tests if _collected.was_skipped else []:
		_judge(_Type.SKIPPED, _name_in(_collected, test.name), _collected.skip_reason)
	for hook: Object in _collected.setup_teardown_tests:
		var name := _name_in(_collected, hook.name)
		if hook.fail_texts and _TestEvent.key_of(_path, name) not in _args.judged:
			_fail(name, hook.fail_texts)


# Each text ends with its line, which is -1 where the test's function is not on the stack.
func _fail(test: String, texts: Array) -> void:
	var first_line := 0
	var messages := PackedStringArray()
	for text: String in texts:
		var mark := _line_mark.search(text)
		var line := 0 if mark == null else mark.get_string(1).to_int()
		var prefix := "Line %d: " % line if line > 0 and messages else ""
		first_line = line if messages.is_empty() else first_line
		messages.append(prefix + _line_mark.sub(text, "").strip_edges().trim_suffix(":"))
	_judge(_Type.FAILED, test, "\n".join(messages), first_line)


static func _name_in(collected: Object, test: String) -> String:
	return "%s.%s" % [collected.inner_class_name, test] if collected.inner_class_name else test
