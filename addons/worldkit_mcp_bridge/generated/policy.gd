# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## How one tool is admitted and run. schema/tool.ts explains each field.

const _Enums := preload("types/enums.gd")

var family: String
## The tool's generated script, without folder and extension.
var script_name: String
var access: _Enums._Access
var effect: _Enums._Effect
var token: _Enums._TokenUse
var game: _Enums._GameRoute
var is_batchable: bool
var is_urgent: bool
var takes_in: bool


func _init(row: Array) -> void:
	family = row[0]
	script_name = row[1]
	access = row[2]
	effect = row[3]
	token = row[4]
	game = row[5]
	is_batchable = row[6]
	is_urgent = row[7]
	takes_in = row[8]
