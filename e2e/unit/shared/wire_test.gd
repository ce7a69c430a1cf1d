extends "res://unit/test_case.gd"

const Clock := preload("res://addons/worldkit_mcp_bridge/probe/runtime/clock.gd")
const Reply := preload("res://addons/worldkit_mcp_bridge/core/reply.gd")
const Request := preload("res://addons/worldkit_mcp_bridge/probe/runtime/request.gd")
const Wire := preload("res://addons/worldkit_mcp_bridge/shared/wire.gd")


func test_the_options_survive_json_with_the_largest_seed():
	var options = Wire._Options.new()
	options.random_seed = 9007199254740991
	options.is_frozen = true
	options.breakpoints = [["res://a.gd", 3]]
	var text = JSON.stringify(Wire.pack(options, Wire._Options))
	var expected = {
		"random_seed": 9007199254740991, "is_frozen": true, "breakpoints": [["res://a.gd", 3.0]]
	}
	expect_fields(Wire.unpack(JSON.parse_string(text), Wire._Options.new()), expected)


func test_only_the_reply_of_a_request_crosses_the_link():
	var request = Request.new(Clock.new(0), 0)
	request.warn("Careful.")
	request.fail("TIMEOUT", "Too late.", {"frame": 3})
	var packed = bytes_to_var(var_to_bytes(Wire.pack(request, Reply)))
	expect_false(packed.has("clock"))
	var expected = {"failed": true, "code": "TIMEOUT", "data": {"frame": 3}, "warnings": ["Careful."]}
	expect_fields(Wire.unpack(packed, Reply.new()), expected)
