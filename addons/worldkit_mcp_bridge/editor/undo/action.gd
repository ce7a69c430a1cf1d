@tool
extends RefCounted
## What the addon knows about one entry of an undo history.

var name: String
## In a scene's history, not the project's.
var is_in_scene: bool
## Orders actions across histories; 0 for one from before the plugin was turned on.
var time := 0
## The id of the client that made it; empty for the person's.
var author := ""
## Instance id → the properties that it set, as far as they are known.
var touched: Dictionary[int, Array] = {}


func _init(action_name: String, in_scene: bool) -> void:
	name = action_name
	is_in_scene = in_scene
