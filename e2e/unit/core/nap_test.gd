extends "res://unit/test_case.gd"

const Nap := preload("res://addons/worldkit_mcp_bridge/core/nap.gd")


func test_a_nap_lasts_its_time_on_every_system():
	for system in ["Windows", "Linux"]:
		var start := Time.get_ticks_usec()
		Nap.take(300, system)
		expect_true(Time.get_ticks_usec() - start >= 300, system)
