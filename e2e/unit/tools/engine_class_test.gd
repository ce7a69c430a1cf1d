extends "res://unit/test_case.gd"

const EngineClass := preload("res://addons/worldkit_mcp_bridge/tools/diagnostics/class_reference/engine_class.gd")


func test_a_class_that_the_reference_lacks_is_listed_from_what_the_engine_registered():
	var members := EngineClass.members(EngineClass.doc_from_class_db("Timer"))
	var signatures := members.map(func(it): return it.signature)
	for signature in ["wait_time: float", "start(time_sec: float) -> void", "timeout()"]:
		expect_contains(signatures, signature)
