@tool
extends RefCounted
## What the addon knows about one entry of an undo history.

var name: String
## In a scene's history, not the project's.
var is_in_scene: bool
## The editor's id of that history, and the file of its scene when the action was lost.
var history_id: int
var scene_path := ""
## Orders actions across histories; 0 for one from before the plugin was turned on.
var time := 0
## The id of the client that made it; empty for the person's.
var author := ""
## Instance id → the properties that it set, as far as they are known.
var touched: Dictionary[int, Array] = {}
## Its id in the lasting record; zero for the person's.
var id := 0
## Null for the person's. The editor's history owns the journal.
var journal: WeakRef
## Its call named the scene by its file, so an undo goes there by itself.
var names_scene := false
## Its call saved the scene, so an undo does too.
var saves_scene := false
var is_undone := false
## The person undid it, and its author has not been told yet.
var is_undone_by_person := false
## Another action has taken its place, so it is no loss when the editor drops it.
var is_withdrawn := false
## The editor's history has it no longer.
var is_lost := false
## How many lost actions of its scene it stands for.
var count := 1


func _init(action_name: String, history: int) -> void:
	name = action_name
	history_id = history
	is_in_scene = history != EditorUndoRedoManager.GLOBAL_HISTORY
