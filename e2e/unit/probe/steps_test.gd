extends "res://unit/test_case.gd"

const Clock := preload("res://addons/worldkit_mcp_bridge/probe/runtime/clock.gd")
const ClockCalls := preload("res://addons/worldkit_mcp_bridge/probe/generated/clock.gd")
const Request := preload("res://addons/worldkit_mcp_bridge/probe/runtime/request.gd")
const StepCalls := preload("res://addons/worldkit_mcp_bridge/probe/generated/steps.gd")

var clock := Clock.new(0)
var steps := StepCalls.new()


func new_request():
	return Request.new(clock, Time.get_ticks_msec() + 60_000)


func start(step):
	var request = new_request()
	steps.run_step({"step": step}, request)
	return request


# What the probe does around each frame of a game.
func run_frame():
	clock.start_frame(true)
	if not clock.is_held():
		await get_tree().physics_frame
		await get_tree().process_frame
		clock.frames_ended += 1
		if clock.is_stepping:
			clock.stepped.emit()
	clock.between_frames.emit()


func run(step):
	var request = start(step)
	while request.code.is_empty():
		await run_frame()
	clock.start_frame(false)
	return request


func own_path():
	return "@root" + str(get_path()).trim_prefix("/root")


func test_waiting_for_a_frame_ends_with_the_frame_a_freeze_or_a_cancellation():
	var causes = {
		"frame": func(_request): clock.frames_ended += 1,
		"cancel": func(request): request.is_cancelled = true,
		"freeze": func(_request): clock.is_frozen = true,
	}
	for cause in causes:
		var request = new_request()
		var outcomes = []
		var wait = func(): outcomes.append(await request.next_frame())
		wait.call()
		clock.between_frames.emit()
		expect_equal(outcomes, [], cause)
		causes[cause].call(request)
		clock.between_frames.emit()
		expect_equal(outcomes, [cause == "frame"], cause)


func test_a_step_runs_its_frames_and_leaves_the_game_held():
	var request = await run({"frames": 3})
	expect_fields(request.data.step, {"frames": 3, "stopped_by": "frames"})
	expect_true(clock.is_held())


func test_a_refused_step_does_not_freeze_the_game():
	var request = start({"watch": [{"node_path": own_path(), "signal": "renamed"}, {"node_path": "."}]})
	expect_equal(request.code, "INVALID_ARGUMENT")
	expect_false(clock.is_frozen)
	expect_equal(renamed.get_connections(), [])


func test_a_step_refuses_others_until_it_is_cancelled_and_then_stops_listening():
	var first = start({"frames": 100, "watch": [{"node_path": own_path(), "signal": "renamed"}]})
	var resume = new_request()
	ClockCalls.new().set_frozen({"frozen": false}, resume)
	expect_equal([start({}).code, resume.code], ["EDITOR_BUSY", "EDITOR_BUSY"])
	expect_equal(renamed.get_connections().size(), 1)
	first.is_cancelled = true
	clock.between_frames.emit()
	expect_true(clock.is_held())
	expect_equal(renamed.get_connections(), [])
	expect_equal((await run({})).code, "OK")


func test_an_input_that_cannot_be_sent_ends_the_step_before_its_frame():
	await run({})
	var request = await run({"frames": 9, "inputs": [{"click": own_path(), "frame": 2}]})
	expect_equal([request.code, request.data.frames], ["INVALID_ARGUMENT", 2])
	expect_true(clock.is_held())


func test_each_comparison_below_at_and_above_the_value():
	process_priority = 5
	var holds_for = {"<": [6], "<=": [5, 6], ">": [4], ">=": [4, 5], "==": [5], "!=": [4, 6]}
	for comparison in holds_for:
		for value in [4, 5, 6]:
			var condition = {"node_path": own_path(), "property": "process_priority"}
			condition.merge({"comparison": comparison, "value": float(value)})
			var failures = (await run({"expect": [condition]})).data.failures
			expect_equal(failures.is_empty(), value in holds_for[comparison], condition)


func test_numbers_compare_exactly_as_far_as_their_bits_allow():
	var node = Node2D.new()
	add_child(node)
	var script = GDScript.new()
	script.source_code = "extends Node2D\nvar held\nvar number := 0.0"
	script.reload()
	node.set_script(script)
	var narrow_tenth = Vector2(0.1, 0).x
	var cases = [
		["number", 1000000.0, 1000005.0, false],
		["number", 1000000.0, 1000000.01, false],
		["number", 100000000.0, 100000003.0, false],
		["number", 0.1, 0.1, true],
		["number", 0.1, 0.1000001, false],
		["number", narrow_tenth, 0.1, true],
		["held", 9007199254740993, 9007199254740992.0, false],
		["held", [1, 1000000.0], [1.0, 1000005.0], false],
		["held", [1, narrow_tenth], [1.0, 0.1], true],
		["held", {"a": narrow_tenth}, {"a": 0.1}, true],
		["position", Vector2(0.1, 0.123456789), [0.1, 0.123456789], true],
		["position", Vector2(1000000, 0), [1000005.0, 0.0], false],
		["position", Vector2(1000000, 0.5), [1000000.0, 0.6], false],
		["skew", 0.123456789, 0.123456789, true],
		["rotation_degrees", 30.0, 30.0, true],
		["rotation_degrees", 30.0, 30.0001, false],
	]
	for case in cases:
		node.set(case[0], case[1])
		var condition = {"node_path": own_path().path_join(node.name), "property": case[0]}
		var request = await run({"expect": [condition.merged({"value": case[2]})]})
		expect_equal(request.data.failures.is_empty(), case[3], case)
	node.position.x = 0.1
	var beyond = {"node_path": own_path().path_join(node.name), "property": "position:x"}
	beyond.merge({"comparison": ">", "value": 0.1})
	expect_equal((await run({"expect": [beyond]})).data.failures.size(), 1)
	node.held = Vector2(NAN, INF)
	var near = beyond.merged({"property": "held", "comparison": "==", "value": [0.0, 0.0]}, true)
	expect_equal((await run({"expect": [near.merged({"tolerance": 1.0})]})).data.failures.size(), 1)
	node.free()


func test_a_step_ends_while_there_is_still_time_for_a_slow_frame():
	var request = Request.new(clock, Time.get_ticks_msec() + 150)
	steps.run_step({"step": {"frames": 100}}, request)
	OS.delay_msec(100)
	while request.code.is_empty():
		await run_frame()
	expect_fields(request.data.step, {"frames": 1, "stopped_by": "time"})
