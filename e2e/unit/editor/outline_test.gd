extends "res://unit/test_case.gd"

const Outline := preload("res://addons/worldkit_mcp_bridge/editor/scripts/outline.gd")

const SOURCE := """@tool
@abstract class_name Held extends "../base.gd".Inner
## The class.

'''Doesn't declare:
var hidden
'''
@export_group("Moves")
## How fast.
@export_range(0, 9)
var speed := 1 ## In tiles.
var size: int:
	## Not of the class.
	get: return 1
static func go(
	to: Vector2, # Where.
	by := {"a": 1}
) -> void: pass
"""


func test_the_header_and_the_members_are_read_with_any_line_ends():
	for source in [SOURCE, char(0xFEFF) + SOURCE.replace("\n", "\r\n")]:
		var outline := Outline.new("res://in/held.gd", source)
		expect_fields(outline, {"global_name": "Held", "base": "res://base.gd"})
		expect_fields(outline, {"is_tool": true, "is_abstract": true, "description": "The class."})
		expect_equal(
			outline.members.map(func(it): return [it.name, it.signature, it.description]),
			[
				["speed", "@export_range(0, 9) var speed := 1", "How fast.\nIn tiles."],
				["size", "var size: int", ""],
				["go", 'static func go( to: Vector2, by := {"a": 1} ) -> void', ""],
			],
		)


func test_a_broken_script_keeps_what_comes_before_the_fault():
	for rest in ["@export(", "func f(", "extends", "class_name", "var b = '"]:
		var outline := Outline.new("", "extends Node\nvar a\n" + rest)
		expect_equal([outline.base, outline.has_member("a", "property")], ["Node", true], rest)
