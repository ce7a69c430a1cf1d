@tool
extends RefCounted
## Tells each client once that a scene is unsaved, and again only after it has been saved.

const _Client := preload("../state/client.gd")
const _OpenScenes := preload("open_scenes.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")

## For a scene other than the edited one.
const ELSEWHERE := "%s is unsaved. A batch with that scene and save writes it."

var _scenes: _OpenScenes
## A scene's identity → the set of ids of the clients that know.
var _told: Dictionary[int, Dictionary] = {}


func _init(plugin: EditorPlugin, scenes: _OpenScenes) -> void:
	_scenes = scenes
	plugin.scene_saved.connect(_forget)
	plugin.scene_closed.connect(_forget)


## An undo may have led back to the saved scene, of which Godot sends no signal.
func prepare_edit(root: Node) -> void:
	if _told.has(_scenes.identity(root)) and not _scenes.is_dirty(root):
		_told.erase(_scenes.identity(root))


## [param root] has just been edited. The usual [param text] speaks of the edited scene.
func tell(root: Node, client: _Client, reply: _Reply, text := "") -> void:
	var clients: Dictionary = _told.get_or_add(_scenes.identity(root), {})
	if not clients.has(client.id):
		clients[client.id] = true
		reply.warn(text if text else Protocol.UNSAVED_WARNING)


func _forget(path: String) -> void:
	if _scenes.root_of(path) != null:
		_told.erase(_scenes.identity(_scenes.root_of(path)))
