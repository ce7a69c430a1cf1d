extends SceneTree
## Runs the test files that are named after `--`. It prints a line as each test starts and ends, so
## that harness/unit-tests.ts can name the test in which the engine crashed or hung.

const TestCase := preload("test_case.gd")

const MAX_TEST_MSEC := 30_000

var _errors := ScriptErrors.new()


class ScriptErrors:
	extends Logger

	var found: Array[String] = []

	func _log_error(_function, file, line, code, rationale, _notify, type, _backtraces) -> void:
		if type == ERROR_TYPE_SCRIPT:
			found.append("%s:%d %s" % [file, line, rationale if rationale else code])


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	for path in OS.get_cmdline_user_args():
		await _run_file(path)
	OS.remove_logger(_errors)
	quit()


func _run_file(path: String) -> void:
	print("@start %s compiles" % path)
	_errors.found = []
	var script: GDScript = load(path)
	var names := _test_names(script) if script and script.can_instantiate() else []
	if names.is_empty() and _errors.found.is_empty():
		_errors.found.append("The file has no test_ method.")
	_print_end(_errors.found)
	for name: String in names:
		print("@start %s %s" % [path, name.trim_prefix("test_").replace("_", " ")])
		_print_end(await _run_test(script, name))


func _test_names(script: GDScript) -> Array:
	var names := script.get_script_method_list().map(func(method): return method.name)
	return names.filter(func(name): return name.begins_with("test_"))


func _run_test(script: GDScript, name: String) -> Array[String]:
	_errors.found = []
	var test: TestCase = script.new()
	root.add_child(test)
	var has_ended := await _call_with_time_limit(Callable(test, name))
	var failures := test.failures
	var expected := test.expected_errors
	var has_expected := test.expectation_count > 0
	test.free()
	_remove_folder(TestCase.FOLDER)
	for error in _errors.found:
		if not expected.any(func(text): return error.contains(text)):
			failures.append("Script error: " + error)
	for text in expected:
		if not _errors.found.any(func(error): return error.contains(text)):
			failures.append("No script error said: " + text)
	if not has_ended:
		failures.append("The test did not end.")
	if failures.is_empty() and not has_expected:
		failures.append("The test expects nothing.")
	return failures


func _call_with_time_limit(method: Callable) -> bool:
	var state := {"has_ended": false}
	var run := func() -> void:
		await method.call()
		state.has_ended = true
	run.call()
	var deadline := Time.get_ticks_msec() + MAX_TEST_MSEC
	while not state.has_ended and Time.get_ticks_msec() < deadline:
		await process_frame
	return state.has_ended


func _remove_folder(path: String) -> void:
	var folder := DirAccess.open(path)
	if folder == null:
		return
	folder.include_hidden = true
	for file in folder.get_files():
		folder.remove(file)
	for inner in folder.get_directories():
		if folder.is_link(inner):
			folder.remove(inner)
		else:
			_remove_folder(path.path_join(inner))
	DirAccess.remove_absolute(path)


func _print_end(failures: Array[String]) -> void:
	print("@end " + "\n".join(failures).uri_encode())
