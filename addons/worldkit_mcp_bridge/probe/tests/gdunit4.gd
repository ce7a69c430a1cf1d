extends "framework.gd"
## Runs gdUnit4 6 through the session runner that its command line and its panel are built on.

# The project may have no gdUnit4, so its classes cannot be named here.
@warning_ignore_start("unsafe_method_access", "unsafe_property_access", "unsafe_call_argument")

const CORE := "res://addons/gdUnit4/src/core/"
## Its reports cannot be turned off. This user:// is removed with the game.
const REPORTS := "user://gdunit4_reports"
const SUITE_HOOKS := "before or after"

var _scanner: Script
var _discoverer: Script
var _tools: Script
var _event_types: Dictionary
## The tests to run, by their ids.
var _tests: Dictionary[String, Object] = {}


func _prepare() -> void:
	_scanner = load(CORE + "GdUnitTestSuiteScanner.gd")
	_discoverer = load(CORE + "discovery/GdUnitTestDiscoverer.gd")
	_tools = load(CORE + "GdUnitTools.gd")
	_event_types = load(CORE + "event/GdUnitEvent.gd").get_script_constant_map()


func _load(path: String) -> Script:
	var script: Script = _scanner.load_with_disabled_warnings(path)
	if script != null and script.can_instantiate() and _scanner.is_test_suite(script):
		_discoverer.discover_tests(script, _on_discovered)
	return script


func _run(_paths: PackedStringArray) -> void:
	var runner: Node = load(CORE + "runners/GdUnitTestSessionRunner.gd").new()
	runner.report_base_path = ProjectSettings.globalize_path(REPORTS)
	_tree.root.add_child(runner)
	if runner._state != runner.INIT:
		_give_up("It did not start. Is this release of it made for this Godot?")
		return
	load(CORE + "GdUnitSignals.gd").instance().gdunit_event.connect(_on_event)
	runner._test_cases.assign(_tests.values())
	runner._state = runner.RUN


func _on_discovered(test: Object) -> void:
	if _is_wanted(_path, _name_of(test)):
		_tests[str(test.guid)] = test


func _on_event(event: Object) -> void:
	match event.type():
		_event_types.TESTSUITE_BEFORE:
			_enter_file(event.resource_path())
		_event_types.TESTCASE_BEFORE:
			_begin_test(_name_of(_tests[str(event.guid())]))
		_event_types.TESTCASE_AFTER:
			_judge_test(_tests[str(event.guid())], event)
		_event_types.TESTSUITE_AFTER:
			var faults: Array = event.reports().filter(_is_fault)
			if faults:
				_report(_Type.FAILED, SUITE_HOOKS, faults)
			_leave_file()
			_tell(_Type.LOADING)
		_event_types.SESSION_CLOSE:
			_end()


func _judge_test(test: Object, event: Object) -> void:
	var name := _name_of(test)
	var faults: Array = event.reports().filter(_is_fault)
	if event.is_flaky() and not event.is_failed():
		_judge(_Type.PASSED, name, "Flaky: it passed only when it was tried again.")
	elif event.is_error() or (event.is_failed() and (faults or not event.is_skipped())):
		var parameters: String = test.display_name.trim_prefix(name).strip_edges()
		_report(_Type.FAILED, name, faults if faults else event.reports(), parameters)
	else:
		_report(_Type.SKIPPED if event.is_skipped() else _Type.PASSED, name, event.reports())


func _report(type: _Type, test: String, reports: Array, heading := "") -> void:
	var messages := PackedStringArray([heading])
	for report: Object in reports:
		var line: int = report.line_number()
		var prefix := "Line %d: " % line if line > 0 and report != reports[0] else ""
		var text: String = _tools.richtext_normalize(report.message())
		messages.append(prefix + text.replace("[lb]", "[").strip_edges())
	var first_line: int = reports[0].line_number() if reports and type == _Type.FAILED else 0
	_judge(type, test, "\n".join(messages), first_line)


static func _is_fault(report: Object) -> bool:
	return report.is_failure() or report.is_error()


# The name that gdUnit4 shows has the parameters' values too, which may differ from run to run.
static func _name_of(test: Object) -> String:
	var index: int = test.attribute_index
	return test.test_name if index < 0 else "%s:%d" % [test.test_name, index]
