@tool
extends RefCounted
## The nodes of a scene file outside any tab. A revert that reaches several scenes changes them as
## files, since one undo step can belong to only one tab.

const _ChangeNotes := preload("../../../core/change_notes.gd")
const Codes := preload("../../../generated/codes.gd")
const FileEdits := preload("../../../editor/files/file_edits.gd")
const _Journal := preload("../../../core/journal.gd")
const _Reply := preload("../../../core/reply.gd")
const ResourceFiles := preload("../../../editor/files/resource_files.gd")
const SceneFile := preload("../../../editor/files/scene_file.gd")
const Wording := preload("../../../core/wording.gd")

## Null if the file cannot be changed in this way.
var root: Node
var path: String


func _init(file: String, journal: _Journal, reply: _Reply) -> void:
	path = file
	var packed := SceneFile.read_whole(path, reply)
	root = null if packed == null else packed.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	if root == null:
		reply.fail(Codes.LOAD_FAILED, "Godot cannot build %s. godot_check says why." % path)
		return
	root.scene_file_path = path
	# The journal's steps need the nodes for as long as they can be undone.
	journal.record(_keep.bind(self), _keep.bind(self))
	var lost := _lost_from(packed.get_state())
	if lost:
		var text := (
			"Writing %s would drop %s. Open that scene, and revert its actions by themselves."
		)
		reply.fail(Codes.WOULD_NOT_PERSIST, text % [path, Wording.listed(lost)])


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and is_instance_valid(root):
		root.free()


func write(journal: _Journal, reply: _Reply) -> bool:
	var packed := PackedScene.new()
	if packed.pack(root) != OK:
		reply.fail(Codes.WRITE_FAILED, "Godot cannot pack %s. godot_check says why." % path)
		return false
	var writer := ResourceFiles.write.bind(packed, path, 0, reply)
	var write_file := FileEdits.write_with.bind(journal, path, writer, reply)
	return journal.notes.during(_ChangeNotes._Mode.SILENT, write_file)


static func _keep(_copy: RefCounted) -> void:
	pass


# What the file has and the nodes have no place for.
func _lost_from(state: SceneState) -> PackedStringArray:
	var lost := PackedStringArray()
	for index in state.get_node_count():
		var node := root.get_node_or_null(state.get_node_path(index))
		if node == null or node is MissingNode:
			lost.append("a part of the node %s" % state.get_node_name(index))
			continue
		for at in state.get_node_property_count(index):
			var name := state.get_node_property_name(index, at)
			if name not in node and state.get_node_property_value(index, at) != null:
				lost.append("%s of %s" % [name, node.name])
	for index in state.get_connection_count():
		var source := root.get_node_or_null(state.get_connection_source(index))
		var name := state.get_connection_signal(index)
		if source == null or not source.has_signal(name) or not source.has_connections(name):
			lost.append("a connection from %s" % name)
	return lost
