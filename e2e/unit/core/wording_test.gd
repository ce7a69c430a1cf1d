extends "res://unit/test_case.gd"

const Wording := preload("res://addons/worldkit_mcp_bridge/core/wording.gd")


func test_near_matches_forgive_case_a_swap_and_a_missing_part():
	var known := PackedStringArray(["position", "rotation", "Mood", "queue_free"])
	var cases := {"postion": "position", "MOOD": "Mood", "modo": "Mood", "free": "queue_free"}
	for typed: String in cases:
		expect_equal("".join(Wording.near_matches(typed, known).slice(0, 1)), cases[typed], typed)


func test_at_most_three_are_suggested():
	var known := PackedStringArray(["item1", "item2", "item3", "item4"])
	expect_equal(Wording.did_you_mean("item", known), " Did you mean item1, item2, item3?")
	expect_equal(Wording.did_you_mean("zebra", known), "")


func test_long_values_and_lists_are_shortened():
	expect_equal(Wording.quoted("x".repeat(500)), '"' + "x".repeat(Wording.MAX_QUOTED - 1) + "…")
	expect_equal(Wording.listed(["a", "b", "c"], 2), "a, b and 1 more")
	expect_equal(Wording.listed(["a", "b"], 2), "a, b")
